// A test plan, in each form that a tester may want it.
import excel from 'exceljs';
import { unzipSync, zipSync } from 'fflate';

export interface Plan {
  machine: string;
  /** What the paths do together, such as "take every transition". */
  aim: string;
  /** Who walks them, such as "a member". */
  who: string;
  /** What each state means, by its name. */
  states: Record<string, string>;
  paths: { number: number; title: string; steps: { action: string; result: string }[] }[];
}

const headline = ({ machine, aim, paths: { length } }: Plan): string =>
  `${machine}: ${length} ${length === 1 ? 'path' : 'paths'} to ${aim}`;

const joined = (lines: string[]): string => `${lines.join('\n')}\n`;

function statesIn(plan: Plan, lineOf: (state: string) => string): string[] {
  const lines = Object.entries(plan.states).map(([state, meaning]) => `${lineOf(state)}: ${meaning}`);
  return lines.length > 0 ? ['', ...lines] : [];
}

const text = (plan: Plan): string =>
  joined([
    headline(plan),
    ...statesIn(plan, (state) => `  ${state}`),
    ...plan.paths.flatMap(({ number, title, steps }) => [
      '',
      `Path ${number}: ${title}`,
      ...steps.flatMap(({ action, result }, at) => [`${String(at + 1).padStart(3)}. ${action}`, `     → ${result}`]),
    ]),
  ]);

const inCell = (words: string): string => words.replaceAll(/[\\|*_<`]/g, '\\$&');

const markdown = (plan: Plan): string =>
  joined([
    `# ${headline(plan)}`,
    ...statesIn(plan, (state) => `- \`${state}\``),
    ...plan.paths.flatMap(({ number, title, steps }) => [
      '',
      `## Path ${number}: ${title}`,
      '',
      '| Step | Action | Expected result |',
      '| --- | --- | --- |',
      ...steps.map(({ action, result }, at) => `| ${at + 1} | ${inCell(action)} | ${inCell(result)} |`),
    ]),
  ]);

/** A step or result that starts so has its own subject. Any other step is something that the tester does. */
const SUBJECT =
  /^(The|An?|Another|It|Its|No|Nothing|Something|Each|Every|Half|Only|That|They|Their|Both|All|What|Her)\b/;

const uncapitalised = (words: string): string => words.charAt(0).toLowerCase() + words.slice(1);

function asClause(action: string): string {
  const [, when = '', what = ''] = /^(.* later, )?(.*)$/.exec(action) ?? [];
  const hasSubject = new RegExp(SUBJECT, 'i').test(what);
  return uncapitalised(when) + (hasSubject ? '' : 'I ') + uncapitalised(what);
}

const gherkin = (plan: Plan): string =>
  joined([
    `Feature: ${headline(plan)}`,
    ...plan.paths.flatMap(({ number, title, steps }) => [
      '',
      `  Scenario: Path ${number}: ${title}`,
      `    Given I am ${plan.who}`,
      ...steps.flatMap(({ action, result }) => [
        `    When ${asClause(action)}`,
        `    Then ${result.replace(SUBJECT, uncapitalised)}`,
      ]),
    ]),
  ]);

// Any fixed day will do: with the present one, no two files would be the same.
const STAMP = new Date(2026, 0, 1);

async function xlsx(plan: Plan): Promise<Uint8Array> {
  const book = Object.assign(new excel.Workbook(), {
    title: headline(plan),
    created: new Date(0),
    modified: new Date(0),
  });
  const sheet = book.addWorksheet(plan.machine, { views: [{ state: 'frozen', ySplit: 1 }] });
  const widths = { Path: 6, Step: 6, Action: 50, 'Expected result': 70, 'Pass or fail': 12, Notes: 30 };
  const style = { alignment: { wrapText: true, vertical: 'top' } } as const;
  sheet.columns = Object.entries(widths).map(([header, width]) => ({ header, width, style }));
  sheet.getRow(1).font = { bold: true };
  for (const { number, steps } of plan.paths) {
    const [first] = sheet.addRows(steps.map(({ action, result }, at) => [number, at + 1, action, result]));
    if (first) first.border = { top: { style: 'thin' } };
  }
  const parts = unzipSync(new Uint8Array(await book.xlsx.writeBuffer()), { filter: ({ name }) => !name.endsWith('/') });
  return zipSync(parts, { mtime: STAMP });
}

export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export const FORMATS = { text, markdown, json: asJson, gherkin, xlsx };
export type Format = keyof typeof FORMATS;
