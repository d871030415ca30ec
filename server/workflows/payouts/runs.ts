// A run is the payouts that go to the bank together.
import { sql, type InferResult } from 'kysely';
import type { z } from 'zod';
import type { Page } from '../../../src/contract/paging';
import type { run, runDetails, runsQuery } from '../../../src/contract/payouts';
import { accountWarning } from '../../../src/domain/banks';
import { needsSecondOfficer } from '../../../src/domain/configuration';
import { formatDay } from '../../../src/domain/days';
import { formatMoney, sum, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { plural } from '../../../src/domain/text';
import { flagsOn, sharedAccountFlags } from '../../kinds/funds/flags';
import { requirePayoutStep, stepPayout } from '../../kinds/payout/steps';
import { officersNamed } from '../../people/directory/known';
import { memberById } from '../../people/directory/members';
import { notifyOfficers } from '../../people/notices/officers';
import { fingerprintOf, requireUnchanged } from '../../platform/base/fingerprint';
import { checkRows, forbidden, notFound, Refusal } from '../../platform/base/refusal';
import { distinct } from '../../platform/base/sets';
import { paginate } from '../../platform/db/paging';
import { takeReference } from '../../platform/write/numbers';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { latestBalance } from '../bank/balances';
import { cashAndDue, findPayouts, listedPayouts, presentPayout, type ListedPayout } from './queries';

export type RunReply = z.output<typeof run>;
export type RunRow = InferResult<ReturnType<typeof runsIn>>[number];

const ofPayouts = <Figure>(figure: string) =>
  sql<Figure>`(select cast(${sql.raw(figure)} as bigint) from payouts where run_id = payout_runs.id)`;

export const runsIn = ({ db, cooperative }: Scope) =>
  db
    .selectFrom('payoutRuns')
    .selectAll()
    .select([ofPayouts<number>('count(*)').as('count'), ofPayouts<Kobo>('coalesce(sum(amount), 0)').as('total')])
    .select(ofPayouts<number>(`count(*) filter (where payouts.status = 'SENT')`).as('unpaidCount'))
    .where('cooperativeId', '=', cooperative.id);

export const findRun = (scope: Scope, id: number): Promise<RunRow> =>
  runsIn(scope)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('The run'));

export const payoutsOfRun = (scope: Scope, id: number): Promise<ListedPayout[]> =>
  listedPayouts(scope).where('runId', '=', id).orderBy('payouts.id').execute();

async function present(scope: Scope, rows: readonly RunRow[]): Promise<RunReply[]> {
  const nameOf = await officersNamed(
    scope,
    rows.flatMap(({ createdBy, releasedBy }) => [createdBy, releasedBy ?? createdBy]),
  );
  return rows.map((row) => ({
    ...row,
    createdBy: nameOf(row.createdBy),
    releasedBy: row.releasedBy === null ? null : nameOf(row.releasedBy),
  }));
}

export const getRun = async (scope: Scope, id: number): Promise<RunReply> =>
  mustExist((await present(scope, [await findRun(scope, id)]))[0]);

export const pageOfRuns = (scope: Scope, query: z.output<typeof runsQuery>): Promise<Page<RunReply>> =>
  paginate(runsIn(scope).orderBy('id', 'desc'), query, (rows) => present(scope, rows));

const fingerprintOfRun = (payouts: readonly ListedPayout[]): string =>
  fingerprintOf(payouts.map(({ reference, amount, account }) => [reference, amount, account]));

async function flagsOf(scope: Scope, row: ListedPayout): Promise<string[]> {
  const { reference, accountInfo: account, bankCode, failure, setOff } = presentPayout(row);
  const member = row.memberId === null ? undefined : await memberById(scope, row.memberId);
  const usual =
    member && !row.payee
      ? await flagsOn(scope, { reference, account, member, requestedBy: null })
      : await sharedAccountFlags(scope, account?.accountNumber ?? '', member);
  return [
    account && !bankCode && `No code is known for ${account.bankName}. Add it to the file, or pay this one by hand.`,
    account && accountWarning(account),
    member?.death && !row.payee && 'This member has died, and this does not go to a nominee.',
    row.correctedOn && `An officer corrected its account on ${formatDay(row.correctedOn)}.`,
    failure && `It was sent before, and marked as failed: ${failure}`,
    setOff > 0 && `${formatMoney(setOff)} of it was paid earlier, for a request that was reversed.`,
    ...usual.map(({ message }) => message),
  ].filter((flag) => typeof flag === 'string');
}

export async function getRunDetails(scope: Scope, id: number): Promise<z.output<typeof runDetails>> {
  const [shown, rows] = [await getRun(scope, id), await payoutsOfRun(scope, id)];
  const payouts = [];
  for (const row of rows)
    payouts.push({ ...presentPayout(row), flags: shown.status === 'PENDING' ? await flagsOf(scope, row) : [] });
  const { cash } = await cashAndDue(scope);
  return { ...shown, payouts, cash, statement: await latestBalance(scope), fingerprint: fingerprintOfRun(rows) };
}

export async function createRun(scope: WriteScope, references: readonly string[]): Promise<RunReply> {
  const payoutOf = await findPayouts(scope, references);
  const payouts = checkRows(distinct(references), (reference) => {
    const payout = payoutOf(reference);
    requirePayoutStep(payout, 'release');
    if (payout.run) throw new Refusal(409, `${reference} is already in run ${payout.run}.`);
    if (!payout.account) throw new Refusal(422, `${reference} has no bank account. Give it one, or pay it by hand.`);
    return payout;
  });
  const reference = await takeReference(scope, 'RUN');
  const made = { createdBy: mustExist(scope.actor).id, createdAt: scope.now.toISOString() };
  const { id } = await scope.db
    .insertInto('payoutRuns')
    .values({ cooperativeId: scope.cooperative.id, reference, status: 'PENDING', ...made })
    .returning('id')
    .executeTakeFirstOrThrow();
  await scope.db.updateTable('payouts').set({ runId: id }).where('reference', 'in', references).execute();
  const amount = sum(payouts.map((payout) => payout.amount));
  scope.audit('run', { id, reference }, { payouts: payouts.length, amount });
  await notifyOfficers(scope, 'withdraws:update', {
    title: 'A run of payouts awaits release',
    body: `${reference}: ${plural(payouts.length, 'payout')}, ${formatMoney(amount)} in all.`,
    page: 'payouts',
    tab: 'Runs',
  });
  return getRun(scope, id);
}

async function pendingRun(scope: Scope, id: number): Promise<RunRow> {
  const found = await findRun(scope, id);
  if (found.status !== 'PENDING')
    throw new Refusal(409, `${found.reference} has already been ${found.status.toLowerCase()}.`);
  return found;
}

export const isLeftToAnother = ({ actor, cooperative }: Scope, { createdBy }: RunRow): boolean =>
  createdBy === actor?.id && needsSecondOfficer(cooperative.configuration, 'payout', 'APPROVED');

export async function releaseRun(scope: WriteScope, id: number, fingerprint: string | null): Promise<RunReply> {
  const pending = await pendingRun(scope, id);
  if (isLeftToAnother(scope, pending))
    throw forbidden(`You made ${pending.reference}, so another officer must release it.`);
  const payouts = await payoutsOfRun(scope, id);
  requireUnchanged(fingerprint, fingerprintOfRun(payouts));
  if (payouts.length === 0) throw new Refusal(422, `${pending.reference} has no payout left. Cancel it.`);
  for (const payout of payouts)
    await stepPayout(scope, payout, 'release', {}, { amount: payout.amount, run: pending.reference });
  const released = { status: 'RELEASED', releasedBy: scope.actor?.id, releasedOn: scope.today } as const;
  await scope.db.updateTable('payoutRuns').set(released).where('id', '=', id).execute();
  scope.audit('run', pending, { amount: pending.total });
  return getRun(scope, id);
}

export async function cancelRun(scope: WriteScope, id: number): Promise<RunReply> {
  scope.audit('run', await pendingRun(scope, id));
  await scope.db.updateTable('payouts').set({ runId: null }).where('runId', '=', id).execute();
  await scope.db.updateTable('payoutRuns').set({ status: 'CANCELLED' }).where('id', '=', id).execute();
  return getRun(scope, id);
}
