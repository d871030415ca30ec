import { closureDecision, reopeningDecision } from '../../../src/contract/closure';
import { memberChange } from '../../../src/contract/members';
import { withdrawalRequest } from '../../../src/contract/withdrawals';
import { fullName } from '../../../src/domain/text';
import { requestWithdrawal } from '../../kinds/withdrawal/service';
import { memberByCode } from '../../people/directory/members';
import { takeStep } from '../../people/members/lifecycle';
import { updateMember } from '../../people/users/memberProfile';
import type { WriteScope } from '../../platform/write/write';
import { decideClosure, decideReopening } from '../../workflows/closure/service';
import { at } from './calendar';
import { ADMIN, person, type Person } from './cast';
import { sampleNumber } from './profiles';
import { shortHistory } from './shortHistory';
import type { Area, Happening } from './story';

interface Step {
  action: string;
  /** Otherwise the admin takes it. */
  own?: true;
  run(scope: WriteScope, membershipCode: string): Promise<unknown>;
}

const suspend: Step = { action: 'members.suspend', run: (scope, code) => takeStep(scope, code, 'suspend') };
const askToClose: Step = {
  action: 'members.requestClosure',
  own: true,
  run: (scope, code) => takeStep(scope, code, 'requestClosure'),
};
const close = (deleteAccount = false): Step => ({
  action: 'members.decideClosure',
  run: (scope, membershipCode) =>
    decideClosure(scope, closureDecision.parse({ membershipCode, closureStatus: 'CLOSED', deleteAccount })),
});
const askToReopen: Step = {
  action: 'members.requestReopening',
  run: (scope, code) => takeStep(scope, code, 'requestReopening'),
};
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
    const bankName = 'Jaiz Bank';
    const accountInfo = {
      bankName,
      accountNumber: sampleNumber(bankName, 100 + member.id),
      accountName: fullName(member),
    };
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
    ...steps.map((step, index): Happening => ({
      at: at(calendar.daysAgo(1 + steps.length - index), 11, place),
      async run(society) {
        const code = await society.codeOf(member.username);
        await society.as((step.own ? member : ADMIN).username, step.action, (scope) => step.run(scope, code));
      },
    })),
  ]);
