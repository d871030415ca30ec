import { expect } from 'vitest';
import type { Stage } from '../../drivers/stage';
import { happens } from './page';
import type { Shown } from './showApp';

/** The rendered application on fake ports. Nothing happens there unasked, so a check is made once. */
export function stageOf(app: Shown): Stage {
  const { network, ports, timers } = app.world;
  let seen = 0;
  return {
    page: app.page,
    answer: (call, sample) => app.answer(call, sample).then(() => sample),
    fail: app.fail,
    sleep: (ms) => happens(() => timers.increment(ms)),
    reload: () => app.reload(),
    returnToTab: () => happens(() => ports.device.hear({ type: 'tab.shown' })),
    back: () => happens(() => ports.history.back()),
    stored: async (key) => ports.storage.stored[key],
    hasScriptOf: () => false,
    perform: (step, before) => happens(() => step.perform(app, before)),
    nextStep: async () => void (seen = network.calls.length),
    async hasSent(requests) {
      const sent = network.calls.slice(seen).map(({ request }) => request);
      for (const request of requests) expect(sent.map((each) => each.slice(0, request.length))).toContainEqual(request);
    },
    eventually: (check) => check(),
  };
}
