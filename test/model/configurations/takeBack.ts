import { describe, expect, it } from 'vitest';
import { takeBack } from '../../../src/machines/member/takeBack';
import { ada, inPortal } from '../../support/samples';
import { createWorld, settle } from '../../../tools/harness/world';
import { open } from '../harness/configuration';

describe.for([
  { call: 'requests.takeBack', sent: ['LN-1', []], request: { noun: 'loan request', reference: 'LN-1' } },
  { call: 'mandates.takeBack', sent: [31], request: { noun: 'mandate', reference: 'Raise', mandateId: 31 } },
])('takeBack through $call', ({ call, sent, request }) => {
  it('names the request', async () => {
    const form = open(takeBack, inPortal(ada), { ...request, status: 'PENDING' });
    await (request.mandateId ? settle() : form.answer('requests.sentWith', []));
    form.submit();
    expect(await form.outcomeOf(call)).toEqual({
      sent,
      failure: 'An error occurred.',
      success: `Your ${request.noun} has been taken back.`,
    });
  });

  it('is offered only while it is pending, by a server that allows it', () => {
    const world = createWorld();
    const offered = () =>
      ['PENDING', 'APPROVED', 'DECLINED', 'CLOSED'].filter((status) =>
        takeBack.isOffered({ env: world.env(), subject: { ...request, status } }),
      );
    expect(offered()).toEqual(['PENDING']);
    world.network.always('offers', (feature) => feature !== 'take-back');
    expect(offered()).toEqual([]);
  });
});
