import type { Facts } from '../../tools/harness/model';
import { model, NO_NETWORK, WEAK } from '../model/models/connection';
import { OFFLINE } from '../support/samples';
import type { Driver } from './drive';

/** The read that the open page makes. It is left waiting, but for the step that fails it. */
export const LIST = 'withdrawals.pageOf';

export const connectionDriver: Driver<Facts> = {
  model,
  begin: (stage) => stage.eventually(() => stage.hasSent([[LIST, 'COOP0001']])),
  actions: {
    async 'A read gets no answer'(stage) {
      await stage.fail(LIST, OFFLINE);
      await stage.eventually(() => stage.page.shows('The server could not be reached.', 'Retry'));
    },
  },
  async verify(stage, { facts, tells }) {
    const line = { struggling: WEAK, offline: NO_NETWORK }[(facts.state as string).split('.')[0]];
    if (line) await stage.page.shows(line);
    await stage.page.lacks(...[WEAK, NO_NETWORK].filter((each) => each !== line));
    if (tells.length === 0) return;
    await stage.hasSent([[LIST, 'COOP0001']]);
    await stage.page.lacks('The server could not be reached.');
  },
};
