import { expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { pagesOf, readsPdf, startTreasury } from '../support/server/treasury';

test.runIf(readsPdf)(
  'a receipt is dated when the money was sent, or when an officer says that it was paid',
  async () => {
    const app = await startTreasury();
    const ada = await app.addSaver();
    // Already 16 June in Lagos.
    app.clock.set('2027-06-15T23:30:00Z');
    const own = await ok(ada.pay(['10-01-2027', '10-09-2027']));
    const rows = ['25-03-2027', '25-06-2027'].map((contributionDate) => ({
      membershipCode: ada.code,
      contributionDate,
    }));
    // As the wizard sends a paper form, on its usual date.
    const onPaper = { membershipCode: ada.code, contributionDate: '10-02-2027', outStandingRepayments: [] };
    const records = [...own, ...(await ok(app.secretary.post('/contributions', [...rows, onPaper])))];
    app.on('2027-07-02');
    await ok(app.decide(records, 'APPROVED'));

    const dates = [];
    for (const { referenceNumber } of records) {
      const [text] = pagesOf(await ada.get(`/receipts/${referenceNumber}`));
      dates.push(/Date of payment (.*) Approved on Jul 2, 2027/.exec(text!)?.[1]);
    }
    expect(dates).toEqual(['Jun 16, 2027', 'Jun 16, 2027', 'Mar 25, 2027', 'Jun 16, 2027', 'Jun 16, 2027']);
  },
);
