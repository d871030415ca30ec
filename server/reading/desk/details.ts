// Gives each item the record that deciding it needs, so that the next is already there when one is decided.
import type { z } from 'zod';
import type { deskReply } from '../../../src/contract/desk';
import type { DeskKind } from '../../../src/domain/desk';
import { LIMITS } from '../../../src/domain/limits';
import { mustExist } from '../../../src/domain/mustExist';
import { BANK_WORKERS } from '../../../src/domain/permissions';
import { withReviews } from '../../kinds/funds/review';
import { getLoanDetails } from '../../kinds/loan/queries';
import { getChanges } from '../../kinds/loanChange/queries';
import { getTransaction } from '../../kinds/wallet/history';
import { getWithdrawals } from '../../kinds/withdrawal/queries';
import { findMembers } from '../../people/directory/members';
import { fileUrl } from '../../people/files/attach';
import { distinct, inChunks } from '../../platform/base/sets';
import { officerCan, type Scope } from '../../platform/write/scope';
import { nameOf } from '../../requests/present';
import { sameProofs } from '../../requests/sameProof';
import { presentLines, surveyOf, type LineReply } from '../../workflows/bank/lines';
import { describeIncoming } from '../../workflows/bank/payments';
import { getCorrection } from '../../workflows/corrections/queries';
import { waitingFor, type Item, type Waiting } from './waiting';

type Detail = (scope: Scope, items: readonly Waiting[]) => Promise<Partial<Item>[]>;

const idsOf = (items: readonly Waiting[]): string[] => items.map(({ id }) => id);

/** By a payment's first reference. A sure line comes before any other that is suggested for it. */
async function suggestedLines(scope: Scope, references: readonly string[]): Promise<Map<string, LineReply>> {
  if (!BANK_WORKERS.some((each) => officerCan(scope, each))) return new Map();
  const { lines, suggestions } = await surveyOf(scope);
  const wanted = lines.filter(({ id }) => suggestions.get(id)?.references.some((each) => references.includes(each)));
  const shown = (await presentLines(scope, wanted, suggestions)).sort(
    (a, b) => Number(a.suggestion?.sure) - Number(b.suggestion?.sure),
  );
  return new Map(
    shown.flatMap((line) => mustExist(line.suggestion).references.map((reference) => [reference, line] as const)),
  );
}

const payments: Detail = async (scope, items) => {
  const all = items.flatMap(({ records = [] }) => records);
  const memberOf = await findMembers(
    scope,
    'id',
    all.map(({ memberId }) => memberId),
  );
  const files = await inChunks(distinct(all.flatMap(({ proofFileId }) => proofFileId ?? [])), (ids) =>
    scope.db.selectFrom('files').select(['id', 'contentType']).where('id', 'in', ids).execute(),
  );
  // A suggestion names a batch, and not its records.
  const batches = await inChunks(distinct(all.flatMap(({ batchId }) => batchId ?? [])), (ids) =>
    scope.db.selectFrom('batches').select(['id', 'reference']).where('id', 'in', ids).execute(),
  );
  const [twins, lines] = [
    await sameProofs(
      scope,
      all.map(({ reference }) => reference),
    ),
    await suggestedLines(scope, [...idsOf(items), ...batches.map(({ reference }) => reference)]),
  ];
  return items.map(({ id, amount, records = [] }) => {
    const { memberId, walletId, batchId } = mustExist(records[0]);
    const proofs = files.filter((file) => records.some(({ proofFileId }) => proofFileId === file.id));
    return {
      payment: {
        member: nameOf({ ...memberOf(memberId), memberId }),
        total: amount,
        fromWallet: walletId !== null,
        parts: records.map((record) => ({
          reference: record.reference,
          amount: record.amount,
          description: describeIncoming(record),
        })),
        proofs: proofs.map((file) => ({ url: mustExist(fileUrl(scope, file.id)), type: file.contentType })),
        sameProofAs: distinct(records.flatMap(({ reference }) => twins.get(reference) ?? [])),
        line: lines.get(batches.find((batch) => batch.id === batchId)?.reference ?? id) ?? null,
      },
    };
  });
};

const DETAILS: Partial<Record<DeskKind, Detail>> = {
  payment: payments,
  loan: async (scope, items) => (await getLoanDetails(scope, idsOf(items))).map((loan) => ({ loan })),
  loanChange: async (scope, items) => (await getChanges(scope, idsOf(items))).map((loanChange) => ({ loanChange })),
  async withdrawal(scope, items) {
    const reviewed = await withReviews(scope, 'withdrawal', idsOf(items), await getWithdrawals(scope, idsOf(items)));
    return reviewed.map((withdrawal) => ({ withdrawal }));
  },
  async walletDebit(scope, items) {
    const plain = await Promise.all(items.map(({ id }) => getTransaction(scope, id)));
    return (await withReviews(scope, 'walletTransaction', idsOf(items), plain)).map((transaction) => ({ transaction }));
  },
  correction: (scope, items) =>
    Promise.all(items.map(async ({ recordId }) => ({ correction: await getCorrection(scope, mustExist(recordId)) }))),
};

export async function deskOf(scope: Scope): Promise<z.output<typeof deskReply>> {
  const waiting = await waitingFor(scope);
  const items: Item[] = [];
  for (const { kind, items: all } of waiting) {
    const first = all.slice(0, LIMITS.deskItems);
    const details = (await DETAILS[kind]?.(scope, first)) ?? [];
    for (const [at, { target, isUrgent = false, ...item }] of first.entries())
      items.push({ ...item, ...details[at], kind, isUrgent, target: { search: null, tab: null, ...target } });
  }
  return { waiting, items };
}
