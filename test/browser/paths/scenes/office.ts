// An admin's queues, and the list of members.
import { createWorld } from '../../../../tools/harness/world';
import type { Facts as AnyFacts } from '../../../../tools/harness/model';
import type { Path } from '../../../../tools/harness/paths';
import type { Scene } from '../../../drivers/drive';
import type { Facts } from '../../../model/steps/decision';
import { ok } from '../../../support/server/client';
import type { Setting } from '../stage';
import { WIRES } from '../wire';

const queue =
  (kind: 'loan' | 'withdrawal', page: string) =>
  async ({ server, network, stage, openPage }: Setting, { start }: Path<Facts>): Promise<Scene<Facts>> => {
    const { ada, admin, treasurer } = server;
    const { membershipCode, requestAmount, requestedBy } = start.input(createWorld())['subject'].request;
    const asker = membershipCode === ada.code && requestedBy === ada.id ? ada : admin;
    await server.addSavings(membershipCode);
    const request = await ok(asker.post(`/${kind}s/request`, { membershipCode, requestAmount }));

    network.hold(`${kind}s.decide`);
    await openPage(admin, page);
    return {
      stage,
      around: {
        async 'Another officer has decided first'() {
          const reference = `${kind}ReferenceNumber`;
          const refusal = { [reference]: request[reference], requestStatus: 'DECLINED', approvedAmount: 0 };
          await ok(treasurer.post(`/${kind}s/status`, refusal));
          await network.pass(`${kind}s.decide`, 409);
        },
      },
    };
  };

export const loanDecision = queue('loan', 'loans');
export const withdrawalDecision = queue('withdrawal', 'withdrawal');

export async function memberLifecycle({ server, network, stage, openPage }: Setting): Promise<Scene<AnyFacts>> {
  network.hold(...Object.keys(WIRES).filter((call) => call.startsWith('standing.')));
  await openPage(server.admin, 'members');
  return { stage };
}
