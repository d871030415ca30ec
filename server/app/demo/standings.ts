import { closureDecision, reopeningDecision } from '../../../src/contract/closure';
import { memberChange } from '../../../src/contract/members';
import { withdrawalRequest } from '../../../src/contract/withdrawals';
import { requestWithdrawal } from '../../kinds/withdrawal/service';
import { memberByCode } from '../../people/directory/members';
import { takeStep } from '../../people/members/lifecycle';
import { updateMember } from '../../people/users/memberProfile';
import type { WriteScope } from '../../platform/write/write';
import { decideClosure, decideReopening } from '../../workflows/closure/service';
import { at } from './calendar';
import { ADMIN, person, type Person } from './cast';
import { sampleAccount } from './profiles';
import { shortHistory } from './shortHistory';
import { act, type Area } from './story';

interface Step {
  action: string;
  /** The member takes this step. By default the admin does. */
  own?: true;
  run(scope: WriteScope, membershipCode: string): Promise<unknown>;
}

const statusStep = (step: 'suspend' | 'requestClosure' | 'requestReopening'): Step => ({
  action: `members.${step}`,
  run: (scope, code) => takeStep(scope, code, step),
});

const suspend = statusStep('suspend');
const askToClose: Step = { ...statusStep('requestClosure'), own: true };
const askToReopen = statusStep('requestReopening');
const close = (deleteAccount = false): Step => ({
  action: 'members.decideClosure',
  run: (scope, membershipCode) =>
    decideClosure(scope, closureDecision.parse({ membershipCode, closureStatus: 'CLOSED', deleteAccount })),
});
const declineReopening: Step = {
  action: 'members.decideReopening',
  run: (scope, membershipCode) =>
    decideReopening(scope, reopeningDecision.parse({ membershipCode, openStatus: 'CANCELLED' })),
};
const askToWithdraw: Step = {
  action: 'withdrawals.request',
  own: true,
  run: (scope, membershipCode) =>
    requestWithdrawal(
      scope,
      withdrawalRequest.parse({ membershipCode, requestAmount: 15_000, comment: 'Moving house' }),
    ),
};
const giveAccount: Step = {
  action: 'members.update',
  own: true,
  async run(scope, code) {
    const member = await memberByCode(scope, code);
    const accountInfo = sampleAccount(member, 'Jaiz Bank', 100 + member.id);
    return updateMember(scope, member.id, memberChange.parse({ accountInfo }));
  },
};

const STORIES: [Person, Step[]][] = [
  [person('Segun Oladipo', { username: 'suspended' }), [suspend]],
  [person('Grace Ekanem'), [giveAccount, askToClose]],
  [person('Umar Jibril'), [giveAccount, askToWithdraw, askToClose]],
  [person('Patience Wodu'), [giveAccount, askToClose, close()]],
  [person('Lukman Sanusi'), [askToClose, close(), askToReopen]],
  [person('Ejiro Akpobome'), [askToClose, close(), askToReopen, declineReopening]],
  [person('Danladi Gyang'), [giveAccount, askToClose, close(true)]],
];

/** A member in each state of the lifecycle. Each story takes a step a day, and ends two days ago. */
export const standings: Area = ({ calendar }) =>
  STORIES.flatMap(([member, steps], place) => [
    ...shortHistory(calendar, member, place),
    ...steps.map((step, index) => {
      const when = at(calendar.daysAgo(1 + steps.length - index), 11, place);
      return act(when, step.own ? member : ADMIN, step.action, async (scope, society) =>
        step.run(scope, await society.codeOf(member)),
      );
    }),
  ]);
