// What the reversal of one entry must check, and must undo besides the entry and its request, by the entry's kind.
import type { EntryKind } from '../../../src/domain/books';
import { ZERO } from '../../../src/domain/money';
import { findLoan } from '../../kinds/loan/queries';
import { undoTopUp, undoWriteOff } from '../../kinds/loanChange/carryOut';
import { changesOf } from '../../kinds/loanChange/rows';
import { standingDistributions } from '../../ledger/locks';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { advance } from '../../requests/advance';
import { freeLinesOf } from '../../requests/matches';
import { findRequest } from '../../requests/queries';

interface Particulars {
  /** Why it cannot be reversed now, if so. */
  objection?(scope: Scope, reference: string): Promise<string | false | null | undefined>;
  undo?(scope: WriteScope, reference: string, comment: string): Promise<unknown>;
}

const repaymentsOn = ({ db }: Scope, loanId: number) =>
  db
    .selectFrom('repayments')
    .select('reference')
    .where('loanId', '=', loanId)
    .where('status', '<>', 'DECLINED')
    .orderBy('id', 'desc');

const stock: Particulars = {
  async undo(scope, reference) {
    await scope.db.updateTable('stockMoves').set({ reversed: 1 }).where('reference', '=', reference).execute();
  },
};

export const BY_KIND: Partial<Record<EntryKind, Particulars>> = {
  closure: { objection: (_, reference) => Promise.resolve(`${reference} is a closure, which cannot be reversed.`) },
  margin: {
    objection: (_, reference) =>
      Promise.resolve(`${reference} is the margin in a repayment. Reverse that repayment instead.`),
  },
  manual: {
    async undo(scope, reference, comment) {
      const entered = await scope.db
        .selectFrom('corrections')
        .selectAll()
        .where('reference', '=', reference)
        .executeTakeFirstOrThrow();
      await advance(scope, 'correction', [{ ...entered, step: 'reverse', comment }], ['comment']);
    },
  },
  distribution: {
    async objection(scope, reference) {
      const [latest] = await standingDistributions(scope);
      return latest?.reference !== reference && `Only the latest distribution, ${latest?.reference}, can be reversed.`;
    },
    undo: ({ db }, reference) =>
      db.updateTable('distributions').set({ reversed: 1 }).where('reference', '=', reference).execute(),
  },
  investment: {
    async objection({ db }, reference) {
      const { resultReference } = await db
        .selectFrom('investments')
        .select('resultReference')
        .where('reference', '=', reference)
        .executeTakeFirstOrThrow();
      return resultReference && `${reference} has a result. Reverse ${resultReference} first.`;
    },
    async undo(scope, reference) {
      await freeLinesOf(scope, [reference]);
      await scope.db.updateTable('investments').set({ principal: ZERO }).where('reference', '=', reference).execute();
    },
  },
  investmentResult: {
    async undo(scope, reference) {
      await freeLinesOf(scope, [reference]);
      const running = { result: null, resultReference: null, completedDate: null };
      await scope.db.updateTable('investments').set(running).where('resultReference', '=', reference).execute();
    },
  },
  topUp: {
    async objection(scope, reference) {
      const { id, loanId } = await findRequest(scope, 'loanChange', reference);
      const change = await changesOf(scope)
        .where('loanId', '=', loanId)
        .where('id', '>', id)
        .where('status', '<>', 'DECLINED')
        .executeTakeFirst();
      if (change) return `The loan has been changed since, by ${change.reference}.`;
      const { toppedUp } = await findLoan(scope, loanId);
      const later = await repaymentsOn(scope, loanId)
        .where('afterwards', 'is', null)
        .where('toppedUp', '=', toppedUp)
        .executeTakeFirst();
      return later && `The loan has had repayments since, such as ${later.reference}. Reverse them first.`;
    },
    undo: undoTopUp,
  },
  writeOff: {
    async objection(scope, reference) {
      const { loanId } = await findRequest(scope, 'loanChange', reference);
      const later = await repaymentsOn(scope, loanId)
        .where('afterwards', '=', 1)
        .where((row) => row('toWrittenOff', '>', ZERO).or('status', '=', 'PENDING'))
        .executeTakeFirst();
      return later && `Money has come in since, such as ${later.reference}. Reverse or decline it first.`;
    },
    undo: undoWriteOff,
  },
  purchase: stock,
  stockWriteDown: stock,
  stockReturn: {
    async undo(scope, reference, comment) {
      await freeLinesOf(scope, [reference]);
      await stock.undo?.(scope, reference, comment);
    },
  },
  furtherPayout: {
    undo: ({ db }, reference) =>
      db.updateTable('closures').set({ payout: ZERO }).where('reference', '=', reference).execute(),
  },
};
