// An admin's queues.
import { createWorld } from '../../../../tools/harness/world';
import type { Path } from '../../../../tools/harness/paths';
import type { Scene } from '../../../drivers/drive';
import { REASON, type Facts } from '../../../model/steps/decision';
import { ok } from '../../../support/server/client';
import type { Setting } from '../stage';

const queue =
  (kind: 'loan' | 'withdrawal', page: string) =>
  async ({ tab, server, network, stage, openPage }: Setting, { start, moves }: Path<Facts>): Promise<Scene<Facts>> => {
    const { ada, admin, treasurer } = server;
    const {
      membershipCode,
      requestAmount,
      requestedBy,
      guarantors = [],
    } = start.input(createWorld())['subject'].request;
    const asker = membershipCode === ada.code && requestedBy === ada.id ? ada : admin;
    await server.addSavings(membershipCode);
    const guanratorMemberCodes = guarantors.map((guarantor) => guarantor.membershipCode);
    for (const code of guanratorMemberCodes) await server.addSavings(code);
    const request = await ok(asker.post(`/${kind}s/request`, { membershipCode, requestAmount, guanratorMemberCodes }));

    network.hold(`${kind}s.decide`);
    await openPage(admin, page);
    return {
      // The page behind the dialog reads what the dialog reads again, so only the decision is held.
      stage: {
        ...stage,
        hasSent: (requests) => stage.hasSent(requests.filter(([call]) => /\.(decide|wasSaved)$/.test(call))),
      },
      around: {
        async 'Another officer has decided first'() {
          const reference = `${kind}ReferenceNumber`;
          const refusal = {
            [reference]: request[reference],
            requestStatus: 'DECLINED',
            approvedAmount: 0,
            comment: REASON,
          };
          await ok(treasurer.post(`/${kind}s/status`, refusal));
          if (!moves.some(({ facts }) => facts.isReread)) {
            await tab.route(`**/v1/${kind}s/**`, (route) => route.abort('connectionfailed'));
          }
          await network.pass(`${kind}s.decide`, 409);
        },
        'The request is read again': () => network.quiet(),
        'The request cannot be read again': () => network.quiet(),
      },
    };
  };

export const loanDecision = queue('loan', 'loans');
export const withdrawalDecision = queue('withdrawal', 'withdrawal');
