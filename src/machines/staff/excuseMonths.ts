import type { ExcusedMonth } from '../../contract/contributions';
import type { Member } from '../../contract/members';
import type { Month } from '../../domain/days';
import { LIMITS } from '../../domain/limits';
import { canAsOfficer } from '../../domain/permissions';
import { signedIn } from '../env';
import { form } from '../kit/form';
import { required } from '../kit/required';
import { ownsProfile } from '../viewer';

type Values = Record<'first' | 'last' | 'reason', string>;

interface Months {
  /** Oldest first. */
  outstanding: Month[];
  excused: ExcusedMonth[];
}

export const chosenMonths = ({ values, data }: { values: Values; data: Months | undefined }): Month[] =>
  (data?.outstanding ?? []).filter((month) => month >= values.first && month <= values.last);

export const excuseMonths = form<Values, { member: Member }, Months>({
  isOffered: ({ env, subject: { member } }) =>
    env.api.offers('excused-months') &&
    canAsOfficer(signedIn(env).user, 'contributions:update') &&
    !member.closed &&
    !ownsProfile(signedIn(env), member.membershipCode),
  load: {
    async run({ env: { api }, subject: { member } }, signal) {
      const [page, excused] = await Promise.all([
        api.contributions.outstandingOf(member.membershipCode, { page: 1, per_page: LIMITS.perPage }, signal),
        api.contributions.excusedOf(member.membershipCode, signal),
      ]);
      return { outstanding: page.data.map(({ month }) => month).sort(), excused };
    },
    failure: 'Could not load the outstanding months.',
    isPreview: true,
  },
  initial: (_, data) => ({ first: data?.outstanding[0] ?? '', last: data?.outstanding[0] ?? '', reason: '' }),
  validate(filled) {
    if (filled.values.first > filled.values.last) return { last: 'The last month cannot be before the first.' };
    if (chosenMonths(filled).length === 0) return { form: 'There is no outstanding month to excuse.' };
    return required(filled.values, { reason: 'Reason' });
  },
  submit: (filled) =>
    filled.env.api.contributions.excuse(
      {
        membershipCode: filled.subject.member.membershipCode,
        months: chosenMonths(filled),
        reason: filled.values.reason.trim(),
      },
      filled.key,
    ),
  success: 'The months are excused.',
  failure: 'Could not excuse the months.',
});
