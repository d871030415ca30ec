// Notifications about requests. Several requests that are handled together make one notification for each reader.
import { formatMoney, sum } from '../../src/domain/money';
import { mustExist } from '../../src/domain/mustExist';
import type { Verdict } from '../../src/domain/statuses';
import { listSome, plural } from '../../src/domain/text';
import { memberById } from '../people/directory/members';
import { notifyOfficers } from '../people/notices/officers';
import { distinct, groupBy } from '../platform/base/sets';
import type { WriteScope } from '../platform/write/write';
import { KINDS, type Kind, type RequestSummary } from './kinds';

const nounOf = (kind: Kind): string => KINDS[kind].noun.toLowerCase();
const referencesOf = (records: readonly RequestSummary[]): string => listSome(records.map((each) => each.reference));
const totalOf = (records: readonly RequestSummary[]): string =>
  formatMoney(sum(records.map((each) => each.amount))) + (records.length > 1 ? ' in all' : '');

/** Tells the officers about new pending requests. Records in a batch are left out, since `openBatch` tells of those. */
export async function announceRequests(
  scope: WriteScope,
  kind: Kind,
  saved: readonly (RequestSummary & { status: string; batchId?: number | null })[],
): Promise<void> {
  const requests = saved.filter(({ status, batchId }) => status === 'PENDING' && !batchId);
  const [first] = requests;
  if (!first) return;
  const members = distinct(requests.map((each) => each.memberId)).length;
  const member = members === 1 ? await memberById(scope, first.memberId) : undefined;
  const isOne = requests.length === 1;
  const notice = {
    title: isOne ? `A ${nounOf(kind)} awaits a decision` : `${plural(requests.length, nounOf(kind))} await a decision`,
    body: `${referencesOf(requests)}${first.amount > 0 ? `: ${totalOf(requests)}` : ''}, for ${member?.code ?? plural(members, 'member')}.`,
    page: KINDS[kind].pages.staff,
    // A page cannot find every kind by its reference.
    search: isOne && KINDS[kind].foundAs ? first.reference : member?.code,
  };
  await notifyOfficers(scope, KINDS[kind].decider, notice, member?.userId);
}

export function notifyVerdicts(
  scope: WriteScope,
  kind: Kind,
  decided: readonly (RequestSummary & { verdict: Verdict; comment: string | null })[],
): void {
  for (const records of groupBy(decided, ({ memberId, verdict }) => `${memberId} ${verdict}`).values()) {
    const { memberId, verdict } = mustExist(records[0]);
    const which = records.length === 1 ? `${nounOf(kind)} was` : `${plural(records.length, nounOf(kind))} were`;
    const comments = distinct(records.flatMap((each) => each.comment ?? []));
    const remark = comments.length > 0 ? `\n\nThe officer wrote: ${listSome(comments, 3, '; ')}` : '';
    scope.notify({
      memberId,
      title: `Your ${which} ${verdict.toLowerCase()}`,
      body: `${referencesOf(records)}: ${totalOf(records)}.${remark}`,
      page: KINDS[kind].pages.member,
    });
  }
}
