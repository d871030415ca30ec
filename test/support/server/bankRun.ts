// The bank's side of a random sequence: payouts are sent, paid and failed, and payments are approved by their lines.
import { expect } from 'vitest';
import { bankOf } from './bank';
import { ok } from './client';
import type { Model, Request } from './moneyModel';
import { referenceOf } from './office';
import type { Treasury } from './treasury';

const koboOf = (naira: number) => Math.round(naira * 100);
const total = (amounts: number[]) => amounts.reduce((sum, each) => sum + each, 0);

export function bankRunOf(app: Treasury, model: Model, records: Map<unknown, object>) {
  const bank = bankOf(app);
  /** By reference, in kobo: what has left for each payout, and not come back. */
  const gone = new Map<string, number>();
  let [balance, count] = [0, 0];
  const reached = new Set<string>();

  async function line(amount: number) {
    balance += amount;
    return (await bank.store([model.today, `Line ${count++}`, amount / 100]))[0];
  }

  return {
    reached,
    /** The money arrives today, in one line or two. */
    async approveByMatch(request: Request, isSplit: boolean) {
      const references = [referenceOf(records.get(request))];
      const part = isSplit ? Math.floor(request.amount / 2) : 0;
      if (part > 0) await ok(bank.match(await line(part), references));
      reached.add('a match');
      return bank.match(await line(request.amount - part), references);
    },

    /** Moves one payout on, and then checks that nobody is owed or paid too much. */
    async step(pick: number) {
      const open = (await bank.payouts()).filter(({ status, amount }) => status !== 'CANCELLED' && amount > 0);
      const { reference, status, amount, accountInfo } = open[pick % open.length] ?? {};
      if (status === 'DUE' || status === 'FAILED') {
        const account = { bankName: 'Kuda', accountNumber: '2000000001', accountName: 'Ada Obi' };
        if (!accountInfo) await ok(app.admin.put(`/payouts/${reference}/account`, { accountInfo: account }));
        await bank.release(reference);
        gone.set(reference, koboOf(amount));
      } else if (status === 'SENT' && pick % 3 > 0) await ok(bank.match(await line(-koboOf(amount)), [reference]));
      else if (status && pick % 2 === 0) {
        await ok(app.admin.post(`/payouts/${reference}/failed`, { reason: 'Returned' }));
        gone.delete(reference);
        reached.add('a failed payout');
      }

      const all = await bank.payouts();
      const paysOut = ({ kind, status: decided }: Request) =>
        ['loan', 'withdrawal', 'debit'].includes(kind) && ['APPROVED', 'CLOSED'].includes(decided);
      const approved = model.requests
        .filter(paysOut)
        .map((each) => (each.kind === 'loan' ? each['granted'] : -total(each.moves.map(([, , moved]) => moved))));
      const due = all.filter((each) => ['DUE', 'FAILED'].includes(each.status));
      const overpaid = all.filter((each) => each.overpaid > 0);
      expect(total(due.map((each) => koboOf(each.amount))) - total(overpaid.map((each) => koboOf(each.overpaid)))).toBe(
        total(approved) - total([...gone.values()]),
      );
      expect(
        due.filter((each) => !each.reversed && overpaid.some(({ member }) => member.id === each.member.id)),
      ).toEqual([]);
      if (all.some(({ setOff }) => setOff > 0)) reached.add('a set-off');
      if (count > 0) expect((await bank.reconciled()).bankBalance).toBe(balance / 100);
    },
  };
}
