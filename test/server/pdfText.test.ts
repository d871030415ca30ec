import PdfDocument from 'pdfkit';
import { expect, test, vi } from 'vitest';
import { paragraph, particulars, REGULAR } from '../../server/platform/pdf/paper';
import { table } from '../../server/platform/pdf/table';
import { ok } from '../support/server/client';
import { pagesOf, readsPdf, startTreasury } from '../support/server/treasury';

const LETTERS = 'a'.repeat(100);

test.each([
  ['joiners', LETTERS + '\u200D'.repeat(1900)],
  ['accents', LETTERS + '\u0301'.repeat(1900)],
  ['narrow spaces', `${LETTERS}${'\u200A'.repeat(1899)}!`],
  ['one long word', 'W'.repeat(100) + 'i'.repeat(1900)],
])('a text of %s is measured a few times over, and not once for each letter', async (_, text) => {
  const paper = new PdfDocument({ font: REGULAR, bufferPages: true });
  const measure = vi.spyOn(paper, 'widthOfString');
  particulars(paper, [['Member', text]]);
  paragraph(paper, text);
  await table(paper, [{ header: 'Text', width: 100, value: () => text }], [1]);
  expect(measure.mock.calls.map(([measured]) => measured).join('').length).toBeLessThan(10 * text.length);
  expect(paper.bufferedPageRange().count).toBe(1);
});

test.runIf(readsPdf)('such a name is printed as its letters', async () => {
  const app = await startTreasury();
  const ada = await app.addMember();
  await ok(ada.put(`/users/${ada.id}/profile`, { firstName: LETTERS + '\u200D'.repeat(1900) }));
  const [page] = pagesOf(
    await ada.get(`/members/${ada.code}/statement?startDate=01-06-2027&endDate=15-06-2027&format=pdf`),
  );
  expect(page!.replaceAll(' ', '')).toContain(`Member${LETTERS}Obi`);
});
