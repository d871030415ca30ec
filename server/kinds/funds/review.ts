// What staff are shown of a payout, and its member is not.
import type { z } from 'zod';
import type { payoutReview } from '../../../src/contract/review';
import { mustExist } from '../../../src/domain/mustExist';
import type { Permission } from '../../../src/domain/permissions';
import { findMembers } from '../../people/directory/members';
import { officerCan, ownsProfile, type Scope } from '../../platform/write/scope';
import { interestsIn, inWords, matterOf, type Matter } from '../../requests/interests';
import { KINDS, type Kind, type RowOf } from '../../requests/kinds';
import { findRequests } from '../../requests/queries';
import { flagsOn } from './flags';
import { fundsOf } from './funds';

type Review = z.output<typeof payoutReview>;

/** By reference. A payout of the caller's own has none, since its flags name other members. */
export async function reviewsOf(
  scope: Scope,
  permission: Permission,
  matters: readonly Matter[],
): Promise<Map<string, Review>> {
  const payouts = matters.filter(({ member, account }) => account !== undefined && !ownsProfile(scope, member.id));
  const reviews = new Map<string, Review>();
  if (payouts.length === 0) return reviews;
  const funds = await fundsOf(
    scope,
    payouts.map(({ member }) => member.id),
  );
  const interested = officerCan(scope, permission) ? await interestsIn(scope, permission, payouts) : [];
  for (const payout of payouts) {
    const { savingsBalance, investmentBalance, profitBalance, outstandingLoanBalance, heldForGuarantees } = funds(
      payout.member.id,
    );
    const own = interested.find(({ matter }) => matter === payout);
    const then = own?.isBarred ? 'Another officer must approve it.' : 'If you approve it, the other admins are told.';
    reviews.set(payout.reference, {
      savings: savingsBalance,
      investment: investmentBalance,
      profit: profitBalance,
      owed: outstandingLoanBalance,
      heldForGuarantees,
      flags: await flagsOn(scope, payout),
      ownInterest: own ? `You ${inWords(own.interests)}. ${then}` : null,
      isBarred: own?.isBarred ?? false,
    });
  }
  return reviews;
}

/** Adds a review to each reply that is about a pending payout. The replies are in the order of the references. */
export async function withReviews<Reply>(
  scope: Scope,
  kind: Kind,
  references: readonly string[],
  replies: readonly Reply[],
): Promise<(Reply & { review?: Review })[]> {
  const { viewer, decider } = KINDS[kind];
  if (!officerCan(scope, viewer) && !officerCan(scope, decider)) return replies as (Reply & object)[];
  const own = references.filter((reference) => reference.startsWith(KINDS[kind].prefix));
  const rows: RowOf<Kind>[] = own.map(await findRequests(scope, kind, own));
  const pending = rows.filter(({ status }) => status === 'PENDING');
  const memberOf = await findMembers(
    scope,
    'id',
    pending.map(({ memberId }) => memberId),
  );
  const matters = pending.map((row) => matterOf(kind, row, memberOf(row.memberId)));
  const reviews = await reviewsOf(scope, decider, matters);
  return replies.map((reply, index) => ({ ...reply, review: reviews.get(mustExist(references[index])) }));
}
