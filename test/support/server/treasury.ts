import { execFileSync, spawnSync } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { openApp } from './app';
import { expectVerified } from './books';
import { ok, type Client } from './client';
import { officeOf, referenceOf, type Office } from './office';

export const DEFAULTERS = { loanDefaulter: { hasWarningLetter: true, canDeductFromGuarantor: true } };

/** Adds the calls for the books. The superadmin asks for a correction, and the admin decides it. */
export function treasuryOf(app: Office) {
  const rule = ({ id }, status = 'APPROVED', by: Client = app.admin) =>
    by.post(`/corrections/${id}/status`, { status });
  const askToReverse = (record, by: Client = app.superadmin) =>
    by.post('/corrections/reversals', { reference: record.reference ?? referenceOf(record), reason: 'A mistake' });
  const askToEnter = (debit: string, credit: string, amount: number, date: string, reason = 'Sundries') =>
    app.superadmin.post('/corrections/entries', { debit, credit, amount, date, reason });
  return {
    ...app,
    rule,
    askToReverse,
    askToEnter,
    reverse: async (record) => ok(rule(await ok(askToReverse(record)))),
    enter: async (...entry: Parameters<typeof askToEnter>) => ok(rule(await ok(askToEnter(...entry)))),
    /** Moves the clock to the morning of `yyyy-mm-dd`. */
    on: (day: string) => app.clock.set(`${day}T09:00:00Z`),
    read: (path: string) => ok(app.admin.get(path)),
    list: async (path: string, query = '') =>
      (await ok(app.admin.get(`${path}/pagination?per_page=500&${query}`))).data,
    holds: async (loan) => (await app.loan(loan)).guarantors.map((each) => each.held),
    /** The accounts that hold anything, with a credit as a negative. */
    async trialBalance(date = '') {
      const { accounts } = await ok(app.admin.get(`/books/trial-balance?date=${date}`));
      return Object.fromEntries(
        accounts
          .filter((each) => each.debit + each.credit > 0)
          .map(({ account, part, debit, credit }) => [part ?? account, debit - credit]),
      );
    },
  };
}

export type Treasury = ReturnType<typeof treasuryOf>;

/** A cooperative for the running test alone, whose books must verify when it ends. */
export async function startTreasury() {
  const app = treasuryOf(officeOf(await openApp()));
  onTestFinished(() => expectVerified(app).finally(() => app.close()));
  return app;
}

/** Poppler is a system package, which `.ci/run` installs. */
export const readsPdf = !spawnSync('pdftotext', ['-v']).error;

/** The text of each page, as Poppler reads it, with runs of spaces as one. */
export const pagesOf = ({ bytes }: { bytes: Buffer }) =>
  execFileSync('pdftotext', ['-layout', '-', '-'], { input: bytes, encoding: 'utf8' })
    .normalize('NFC')
    .replace(/[ \n]+/g, ' ')
    .split('\f')
    .slice(0, -1);
