import { mustExist } from '../../domain/mustExist';
import { signedIn } from '../env';
import { form } from '../kit/form';
import { dateProblem, dayFirstOf } from '../kit/typed';
import { allows } from '../lifecycles/lifecycle';
import { memberLifecycle, memberState } from '../lifecycles/member';
import type { ForMember } from '../member/ownProfile';
import { barredFromActing } from '../memberAction';

export const deathForm = form<{ date: string }, ForMember>({
  isOffered: ({ env, subject: { member } }) =>
    env.api.offers('leaving') &&
    !barredFromActing(signedIn(env), member) &&
    allows(memberLifecycle, memberState(member), 'recordDeath'),
  initial: () => ({ date: '' }),
  validate: ({ values, attachment }) => ({
    date: dateProblem(values.date),
    attachment: attachment ? undefined : 'Please attach a document, such as the death certificate.',
  }),
  submit: ({ env, subject: { member }, values, attachment, key }) =>
    env.api.standing.recordDeath(
      { membershipCode: member.membershipCode, date: dayFirstOf(values.date), documentUrl: mustExist(attachment?.url) },
      key,
    ),
  success: 'The death is recorded. Another officer must confirm it.',
  failure: 'Could not record the death.',
});
