import assert from 'node:assert/strict';
import type { Page as Tab } from '@playwright/test';
import type { Run } from '../../../tools/harness/model';
import type { Browser } from '../../../tools/harness/world';
import type { Stage } from '../../drivers/stage';
import { readKept } from '../support/kept';
import { eventually } from './eventually';
import { addControls, remember, type Controls } from './inPage';
import { networkOf } from './network';
import { drawn, pageOf } from './page';
import type { Server } from './server';

const LONGEST_TOAST = 4000;

/** The built application in Chromium, on a real server. Nothing is loaded until `open`. */
export async function stageOf(tab: Tab, server: Server) {
  const network = await networkOf(tab);
  const scripts = new Set<string>();
  let opening: string;

  const control = (name: keyof Controls, value: number) =>
    tab.evaluate(([method, given]) => window['controls'][method](given), [name, value] as const);

  /** The write arrives just before the question about it, or just after. */
  async function answerAboutWrite(saved: boolean): Promise<boolean> {
    if (saved) assert((await network.deliverLate()) < 300, 'The write should be saved.');
    assert.deepEqual(await network.pass('writes.wasSaved'), { saved });
    if (!saved) assert.equal(await network.deliverLate(), 409);
    await drawn(tab);
    return saved;
  }

  const stage: Stage = {
    page: pageOf(tab),
    async answer(call, sample) {
      if (call === 'loadPage' && scripts.has(opening)) return undefined;
      if (call === 'writes.wasSaved') return answerAboutWrite(sample === true);
      const data = await network.pass(call);
      if (call === 'loadPage') scripts.add(opening);
      if (call === 'uploads.image') network.addresses.set(sample as string, data);
      await drawn(tab);
      return call === 'access.changePassword' ? data.token : data;
    },
    async fail(call, error) {
      await network.fail(call, error);
      await drawn(tab);
    },
    async sleep(ms) {
      server.clock.advance(ms);
      await control('advance', ms);
    },
    async reload() {
      // What was last typed is on its way to storage, which takes writes in turn.
      await tab.evaluate(readKept);
      network.abandon();
      network.forget();
      await tab.reload({ waitUntil: 'commit' });
    },
    // Injected: a tab of headless Chromium is never hidden.
    async returnToTab() {
      await tab.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
    },
    async back() {
      await tab.evaluate(
        () =>
          new Promise((moved) => {
            addEventListener('popstate', () => moved(undefined), { once: true });
            history.back();
          }),
      );
      await drawn(tab);
    },
    stored: (key) => tab.evaluate((name) => localStorage.getItem(name) ?? undefined, key),
    hasScriptOf: (area, page) => scripts.has(`${area}/${page}`),
    // A model acts on its fakes at once. Here each act is noted, and then carried out in turn.
    async perform(step, before) {
      const acts: (() => Promise<unknown>)[] = [];
      const world = {
        network: {
          answer: (call: string, sample: unknown) => acts.push(() => stage.answer(call, sample)),
          fail: (call: string, error: unknown) => acts.push(() => stage.fail(call, error)),
          latest: () => ({ onProgress: (part: number) => acts.push(() => control('reportProgress', part)) }),
        },
        timers: { increment: (ms: number) => acts.push(() => stage.sleep(ms)) },
      };
      step.perform({ world, actor: { getSnapshot: () => undefined } } as unknown as Run, before);
      for (const act of acts) await act();
    },
    async nextStep() {
      network.forget();
      await control('expire', LONGEST_TOAST);
    },
    async hasSent(requests) {
      for (const request of requests) {
        if (request[0] === 'loadPage') opening = request.slice(1).join('/');
        if (request[0] !== 'loadPage' || !scripts.has(opening)) network.hasSent(request);
      }
    },
    eventually,
  };

  async function open({ path = '/', ...browser }: Browser): Promise<void> {
    await tab.addInitScript(remember, browser);
    await tab.addInitScript(addControls, server.clock.now().getTime());
    await tab.goto(server.url + path, { waitUntil: 'commit' });
    // A click waits for its target to stop moving.
    const devtools = await tab.context().newCDPSession(tab);
    await devtools.send('Animation.setPlaybackRate', { playbackRate: 100 });
  }

  return {
    tab,
    server,
    network,
    stage,
    open,
    /** As someone who is still signed in, and was last on this page. */
    openPage: ({ id }: { id: number }, lastVisitedPage: string) =>
      open({ stored: { authToken: server.tokenOf(id), userId: String(id), lastVisitedPage } }),
  };
}

export type Setting = Awaited<ReturnType<typeof stageOf>>;
