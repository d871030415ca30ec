import assert from 'node:assert/strict';
import { capitalise } from '../../src/domain/text';
import { model } from '../model/models/bulkUpload';
import { IN_JANUARY, questionsUnder } from '../model/oracles/foreignSheet';
import { HUGE, sheetFile, SHEETS, skipped, totalOf, usable } from '../model/oracles/sheets';
import { NOT_SURE } from '../model/steps/lostReply';
import { lastPage, onScreen, pageShown, RECEIVED, TO_COME, type Facts } from '../model/steps/upload/facts';
import { asked, enables, has, pressing } from './common';
import type { Driver } from './drive';
import type { Page, Stage } from './stage';

const CELL = 'Membership Code in row 3';
const BUTTONS = [
  'Download Template',
  'Back',
  'Next',
  'Prev',
  'Save correction',
  'Download Skipped Rows',
  'Book Late',
  'Submit Without Them',
  'Record Them Again',
  'Retry',
  'Start Over',
  'Continue',
  'Match Columns',
  'The Mandate Was Deducted',
  'Update These Members',
];

const submitOf = ({ sheet }: Facts): string => `Submit ${capitalise(sheet)}`;

async function verifyPreview(page: Page, facts: Facts): Promise<void> {
  const { state, rows, typed, serverChecks } = facts;
  await page.shows(`Valid Rows${usable(rows).length}Skipped Rows${skipped(rows).length}`);
  if (usable(rows).some(({ total }) => total)) await page.shows(`Total of Valid Rows${totalOf(rows)}`);
  if (rows.length === 0) await page.shows('No records to display.');
  await has(page, rows.length && onScreen(facts).length + 1, 'row');
  await page.shows(...onScreen(facts).flatMap(({ problems }) => problems?.[0].message ?? []));
  if (lastPage(facts) > 1) await page.shows(`Page ${pageShown(facts)} of 2`);
  if (rows.some(({ changes }) => changes)) await page.shows('Members Changed1', 'Departmentwas blank');
  await page[rows.some(({ blank }) => blank) ? 'shows' : 'lacks']('1 row is blank where the amount should be.');
  if (facts.remitted)
    await page.shows('The remittance is ₦25,000.00, but ₦20,000.00 would be recorded: ₦5,000.00 less.');
  else await page.lacks('The totals differ.');
  if (typed) await page.holds(CELL, typed);
  if (!serverChecks) await page.lacks('Download Skipped Rows', 'Choose a cell');
  if (state === 'reviewing.previewing.askingAboutRepeats') return page.shows('Were these payments uploaded before?');
  await enables(page, state === 'reviewing.previewing.browsing', submitOf(facts));
  if (rows.some(({ locked }) => locked)) await page.shows('1 row is dated in a locked month.');
  else await page.lacks('dated in a locked month');
  await enables(page, state.startsWith('reviewing.previewing'), 'Start Over');
  if (state === 'reviewing.submitting.slow') await page.shows('It is safe to retry');
}

const CHECKS: Record<string, (page: Page, facts: Facts) => Promise<void>> = {
  choosingType: (page, { dualControl }) => has(page, dualControl ? 4 : 3, 'button', /^Upload \w+$/),
  async choosingFile(page, { state }) {
    await page.shows('Drop a file here');
    await enables(page, state === 'uploading.choosingFile.idle', 'Download Template');
  },
  async reading(page, { progress }) {
    await has(page, 1, 'progressbar');
    assert.equal(await page.progress(), progress);
  },
  async matching(page, { state, shown, chosen, isCorrected }) {
    await page.shows('Match Columns', '20000', ...questionsUnder(shown).map(({ message }) => message));
    await page.holds('Read column C as', chosen.columns?.C ?? '');
    await page.holds('Headings', String(shown.headingRow ?? 1));
    await page[isCorrected ? 'shows' : 'lacks']('without your corrections');
    await enables(page, state === 'uploading.matching.editing', 'Continue');
  },
  remembering: (page) => enables(page, false, 'Start Over'),
  previewing: verifyPreview,
  submitting: verifyPreview,
  async unsure(page, facts) {
    await page.shows(NOT_SURE);
    await verifyPreview(page, facts);
  },
  deferred: (page) => page.shows('1 row submitted. No one is added until a second officer approves it.'),
  submitted: (page, { sent }) => page.shows(`${sent.length} row${sent.length > 1 ? 's' : ''} submitted.`),
};

export const bulkUploadDriver: Driver<Facts> = {
  model,
  actions: {
    ...pressing([...BUTTONS, 'Check Later']),
    ...Object.fromEntries(
      Object.entries(SHEETS).map(([name, { about }]) => [
        `Drop a sheet with ${about}`,
        ({ page }: Stage) => page.attach('Spreadsheet', sheetFile(name)),
      ]),
    ),
    'Choose Repayments': ({ page }) => page.press('Upload Repayments'),
    'Choose Contributions': ({ page }) => page.press('Upload Contributions'),
    'Choose Members': ({ page }) => page.press('Upload Members'),
    'Press Submit': ({ page }, facts) => page.press(submitOf(facts)),
    'Drop a file of more than 20 MB': ({ page }) => page.attach('Spreadsheet', HUGE),
    'Tick or untick Show only rows with problems': ({ page }) => page.press('Show only rows with problems', 'checkbox'),
    'Read column C as Amount Deducted': ({ page }) => page.choose('Read column C as', 'amount'),
    'Give 10 January 2026 as the date for all rows': ({ page }) =>
      page.fill('Contribution Date for All Rows', IN_JANUARY),
    'Say that the sheet has no headings': ({ page }) => page.choose('Headings', '0'),
    'Type 25,000 as the Remittance Total': ({ page }) => page.fill('Remittance Total', '25,000'),
    'Give 10 March 2026 as the Day Received': ({ page }) => page.fill('Day Received', RECEIVED),
    'Give a Day Received that is still to come': ({ page }) => page.fill('Day Received', TO_COME),
    'Delete row 2': ({ page }) => page.press('Delete row 2'),
    'Delete row 27': ({ page }) => page.press('Delete row 27'),
    'Choose the membership code of row 3': ({ page }) => page.press(`Correct ${CELL}: COOP0099`),
    'Type COOP0001': ({ page }) => page.fill(CELL, 'COOP0001'),
    'Press Cancel': ({ page }, { typed }) => page.press(typed ? 'Cancel correction' : 'Cancel'),
    'Press Start Over, and then Keep Editing': asked('Start Over', 'Discard this upload?', 'Keep Editing'),
    'Press Start Over, and then Discard': asked('Start Over', 'Discard this upload?', 'Discard'),
    'Press Review Skipped Rows': ({ page }) => page.press(/^Review Skipped Rows/),
  },
  async verify({ page }, { facts, tells }) {
    for (const { toast } of tells) if (toast) await page.shows(toast.message);
    if (facts.failure) await page.shows(facts.failure);
    await CHECKS[facts.state.split('.').slice(0, 2).at(-1)](page, facts);
  },
};
