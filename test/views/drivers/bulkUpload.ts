import { expect } from 'vitest';
import { model } from '../../model/models/bulkUpload';
import { HUGE, sheetFile, SHEETS, skipped, totalOf, usable } from '../../model/oracles/sheets';
import { lastPage, onScreen, pageShown, type Facts } from '../../model/steps/upload/facts';
import { secretary } from '../../support/samples';
import type { Driver } from '../harness/drive';
import type { Page } from '../harness/page';
import { showPage, type Shown } from '../harness/showApp';

const CELL = 'Membership Code in row 3';
const BUTTONS = [
  'Download Template',
  'Back',
  'Next',
  'Prev',
  'Save correction',
  'Download Skipped Rows',
  'Submit Repayments',
  'Submit Without Them',
  'Record Them Again',
  'Retry',
  'Start Over',
];

async function verifyPreview(page: Page, facts: Facts): Promise<void> {
  const { state, rows, typed, serverChecks } = facts;
  await page.shows(`Valid Rows${usable(rows).length}Skipped Rows${skipped(rows).length}`);
  if (usable(rows).length > 0) await page.shows(`Total of Valid Rows${totalOf(rows)}`);
  if (rows.length === 0) await page.shows('No records to display.');
  expect(await page.count('row')).toBe(rows.length && onScreen(facts).length + 1);
  await page.shows(...onScreen(facts).flatMap(({ problems }) => problems?.[0].message ?? []));
  if (lastPage(facts) > 1) await page.shows(`Page ${pageShown(facts)} of 2`);
  if (typed) await page.holds(CELL, typed);
  if (!serverChecks) await page.lacks('Download Skipped Rows', 'Choose a cell');
  if (state === 'previewing.askingAboutRepeats') return page.shows('Were these payments uploaded before?');
  expect(await page.isEnabled('Submit Repayments')).toBe(state === 'previewing.browsing');
  expect(await page.isEnabled('Start Over')).toBe(!state.startsWith('submitting'));
  if (state === 'submitting.slow') await page.shows('It is safe to retry');
}

const CHECKS: Record<string, (page: Page, facts: Facts) => Promise<void>> = {
  choosingType: async (page) => expect(await page.count('button', /^Upload \w+$/)).toBe(3),
  async choosingFile(page, { state }) {
    await page.shows('Drop a file here');
    expect(await page.isEnabled('Download Template')).toBe(state === 'choosingFile.idle');
  },
  reading: async (page) => expect(await page.count('progressbar')).toBe(1),
  previewing: verifyPreview,
  submitting: verifyPreview,
  submitted: (page, { sent }) => page.shows(`${sent.length} row${sent.length > 1 ? 's' : ''} submitted.`),
};

export const bulkUploadDriver: Driver<Facts> = {
  model,
  begin: ({ opening: { facts } }) => showPage(secretary, 'bulk-uploads', { offers: () => facts.serverChecks }),
  actions: {
    ...Object.fromEntries(BUTTONS.map((name) => [`Press ${name}`, ({ page }: Shown) => page.press(name)])),
    ...Object.fromEntries(
      Object.entries(SHEETS).map(([name, { about }]) => [
        `Drop a sheet with ${about}`,
        ({ page }: Shown) => page.attach('Spreadsheet', sheetFile(name)),
      ]),
    ),
    'Choose Repayments': ({ page }) => page.press('Upload Repayments'),
    'Drop a file of more than 20 MB': ({ page }) => page.attach('Spreadsheet', HUGE),
    'Tick or untick Show only rows with problems': ({ page }) => page.press('Show only rows with problems', 'checkbox'),
    'Delete row 2': ({ page }) => page.press('Delete row 2'),
    'Delete row 27': ({ page }) => page.press('Delete row 27'),
    'Choose the membership code of row 3': ({ page }) => page.press(`Correct ${CELL}: COOP0099`),
    'Type COOP0001': ({ page }) => page.fill(CELL, 'COOP0001'),
    'Press Cancel': ({ page }, { typed }) => page.press(typed ? 'Cancel correction' : 'Cancel'),
    'Press Review Skipped Rows': ({ page }) => page.press(/^Review Skipped Rows/),
  },
  async verify(page, { facts, tells }) {
    for (const { toast } of tells) if (toast) await page.shows(toast.message);
    if (facts.failure) await page.shows(facts.failure);
    await CHECKS[facts.state.split('.')[0]](page, facts);
  },
};
