import { sql, type SqlBool } from 'kysely';
import type { z } from 'zod';
import type { proposalDecision } from '../../../src/contract/proposals';
import { mustExist } from '../../../src/domain/mustExist';
import { VERB } from '../../../src/domain/statuses';
import { activeOfficers } from '../../people/directory/officers';
import { PERMIT_DAYS } from '../../people/users/permits';
import { forbidden, Refusal } from '../../platform/base/refusal';
import { fromJson } from '../../platform/db/tables';
import type { Call } from '../../platform/http/deferring';
import type { Routes } from '../../platform/http/routes';
import { fingerprintOfTerms, type Terms } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import { advance, requireStep, type Move } from '../../requests/advance';
import { WITHDRAWN } from '../../requests/columns';
import {
  findProposal,
  getProposal,
  leftToAnother,
  type ProposalReply,
  type ProposalRow,
  type StoredTerms,
} from './queries';

type Ending = Pick<Move, 'id' | 'reference' | 'status' | 'amount' | 'step'> &
  Record<'comment' | 'terms', string | null>;

const end = (scope: WriteScope, endings: readonly Ending[]): Promise<void> =>
  advance(
    scope,
    'proposal',
    endings.map((ending) => ({ ...ending, call: null, sheet: null, fingerprint: null })),
    ['comment', 'terms', 'call', 'sheet', 'fingerprint'],
  );

/** Makes the stored call again as whoever asked, with their rights and the records as they are now. */
async function carryOut(
  scope: WriteScope,
  routes: Routes,
  { reference, action, requestedBy }: ProposalRow,
  stored: Record<'call' | 'fingerprint', string | null>,
): Promise<void> {
  const changed = new Refusal(409, `What ${reference} would do has changed since it was asked for. Decline it.`);
  const asker = (await activeOfficers(scope)).find(({ id }) => id === requestedBy);
  const profiles = scope.db
    .selectFrom('members')
    .select(['id', 'code', 'cooperativeId'])
    .where('userId', '=', requestedBy);
  const actor = asker && { ...asker, profiles: await profiles.execute() };
  const work = actor && (await routes.workOf(mustExist(fromJson<Call>(stored.call)), actor, scope));
  if (!work) throw new Refusal(409, `Whoever asked for ${reference} is no longer allowed to do it. Decline it.`);

  const reached: Terms[] = [];
  function check(terms: Terms): void {
    if (fingerprintOfTerms(terms) !== stored.fingerprint) throw changed;
    reached.push(terms);
  }
  await scope.writeAs({ actor, action, seconded: { reference, check } }, work);
  if (reached.length === 0) throw changed;
}

export async function decideProposal(
  scope: WriteScope,
  routes: Routes,
  id: number,
  { status: verdict, comment }: z.output<typeof proposalDecision>,
): Promise<ProposalReply> {
  const row = await findProposal(scope, id);
  requireStep(row, VERB[verdict]);
  const objection = leftToAnother(scope, await activeOfficers(scope), row);
  if (objection) throw forbidden(objection);

  const stored = await scope.db
    .selectFrom('proposals')
    .select(['call', 'fingerprint'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const permits = verdict === 'APPROVED' ? fromJson<StoredTerms>(row.terms)?.permits : undefined;
  await end(scope, [{ ...row, step: VERB[verdict], comment, terms: permits ? JSON.stringify({ permits }) : null }]);
  if (verdict === 'APPROVED' && !permits) await carryOut(scope, routes, row, stored);

  const body = [
    `${row.reference}: ${row.summary}.`,
    permits && `Make it again under Users, within ${PERMIT_DAYS} days, and you will get it.`,
    comment && `The officer wrote: ${comment}`,
  ];
  scope.notify({
    officerId: row.requestedBy,
    title: `Your proposal was ${verdict.toLowerCase()}`,
    body: body.filter(Boolean).join('\n\n'),
    ...(permits ? { page: 'users' } : { page: 'second-officer', tab: 'Proposals', search: row.reference }),
  });
  return getProposal(scope, id);
}

export async function withdrawProposal(scope: WriteScope, id: number): Promise<ProposalReply> {
  const row = await findProposal(scope, id);
  if (row.requestedBy !== scope.actor?.id) throw forbidden(`Only whoever asked for ${row.reference} can withdraw it.`);
  await end(scope, [{ ...row, step: 'takeBack', comment: WITHDRAWN, terms: null }]);
  return getProposal(scope, id);
}

/** Ends the pending proposals that hold the details of a member who is being erased. */
export async function eraseProposals(
  scope: WriteScope,
  { code, userId }: { code: string; userId: number | null },
): Promise<void> {
  const pending = await scope.db
    .selectFrom('proposals')
    .select(['id', 'reference', 'status', 'amount', 'terms'])
    .select(sql<SqlBool>`summary || terms || coalesce(sheet, '') like ${`%${code}%`}`.as('hasCode'))
    .where((row) => row.and({ cooperativeId: scope.cooperative.id, status: 'PENDING' }))
    .execute();
  const about = pending.filter(({ hasCode, terms }) => {
    const { concerns = [], permits = [] } = fromJson<StoredTerms>(terms) ?? {};
    return hasCode || (userId !== null && [...concerns, ...permits].includes(userId));
  });
  const comment = `It named ${code}, who has been erased.`;
  await end(
    scope,
    about.map((row) => ({ ...row, step: 'decline', comment, terms: null })),
  );
}
