import { screen, within } from '@testing-library/react';

const textsOf = (elements: Iterable<Element>): string[] => [...elements].map(({ textContent }) => textContent);

export const namesOf = (role: string): string[] => textsOf(screen.queryAllByRole(role));

export const tabsOf = (name: string): string[] =>
  textsOf(within(screen.getByRole('tablist', { name })).getAllByRole('tab'));

/** The open page's table: each row's cells, by their column's header. */
export function rowsShown(): Record<string, string>[] {
  const [head, ...rows] = screen.getByRole<HTMLTableElement>('table').rows;
  const headers = textsOf(head.cells);
  return rows.map(({ cells }) => Object.fromEntries(textsOf(cells).map((text, index) => [headers[index], text])));
}

/** What stands beside a label in a list of facts. */
export const factShown = (label: string) => screen.getByText(label, { selector: 'dt' }).nextElementSibling?.textContent;

export function cardShown(name: string) {
  const card = screen.getByRole('article', { name });
  const facts = [...card.querySelectorAll('dt')].map((label) => [
    label.textContent,
    label.nextElementSibling?.textContent,
  ]);
  return {
    text: card.textContent,
    facts: Object.fromEntries(facts),
    buttons: textsOf(card.querySelectorAll('button')),
  };
}
