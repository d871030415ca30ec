// A signed-in member opens the portal on a slow phone: first with an empty cache, then again in a new tab.
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium, type BrowserContext } from '@playwright/test';
import tests from '../playwright.config';
import { atMost, percentile, type Finding } from './figures';
import type { Serve, Server } from './server';
import { codeOf, FOLDER, userOf, USUAL } from './setting';

const BYTES_A_SECOND = 1_600_000 / 8;
const ROUND_TRIP = 300;
const SLOWDOWN = 4;
const ROUNDS = 7;
const MEMBER = 1;

const SCREEN = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** Until the first balance is drawn. */
interface Visit {
  time: number;
  /** Those that were begun, and that the cache did not answer. */
  requests: string[];
  /** Of the replies that had arrived whole. */
  bytes: number;
}

/** Runs in the page, and marks the end of the frame that first shows a balance. */
function watchForBalance(): void {
  new MutationObserver((_, observer) => {
    if (!/₦[\d,]+/.test(document.querySelector('[aria-label="Savings Balance"]')?.textContent ?? '')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => console.info(`balance at ${performance.now()}`)));
  }).observe(document, { childList: true, subtree: true, characterData: true });
}

/** Runs in the page. */
function visitUntil(time: number): Visit {
  const fetched = ['navigation', 'resource']
    .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
    .filter(({ startTime, transferSize }) => startTime <= time && transferSize > 0);
  return {
    time,
    requests: fetched.map(
      ({ startTime, responseEnd, name }) =>
        `${startTime.toFixed(0).padStart(6)} to ${responseEnd.toFixed(0).padStart(4)} ms  ${new URL(name).pathname}`,
    ),
    bytes: fetched.reduce((total, each) => total + (each.responseEnd <= time ? each.transferSize : 0), 0),
  };
}

async function visit(browser: BrowserContext, url: string): Promise<Visit> {
  const tab = await browser.newPage();
  const devtools = await browser.newCDPSession(tab);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: ROUND_TRIP,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await tab.addInitScript(watchForBalance);
  const [mark] = await Promise.all([
    tab.waitForEvent('console', (line) => line.text().startsWith('balance at ')),
    tab.goto(url, { waitUntil: 'networkidle' }),
  ]);
  // A request is listed only once it has ended.
  await tab.waitForTimeout(4 * ROUND_TRIP);
  const result = await tab.evaluate(visitUntil, Number(mark.text().split(' ').at(-1)));
  await tab.close();
  return result;
}

/** In a profile on disk, as a phone's is. */
async function twoVisits(server: Server): Promise<{ first: Visit; again: Visit }> {
  const profile = await mkdtemp(join(FOLDER, 'phone-'));
  const browser = await chromium.launchPersistentContext(profile, { ...tests.use?.launchOptions, ...SCREEN });
  try {
    await browser.addInitScript((stored) => void Object.assign(localStorage, stored), {
      authToken: server.tokenOf(userOf(MEMBER)),
      userId: String(userOf(MEMBER)),
      activeMemberCode: codeOf(MEMBER),
      activeArea: 'member',
      lastVisitedPage: 'dashboard',
    });
    return { first: await visit(browser, server.url), again: await visit(browser, server.url) };
  } finally {
    await browser.close();
    await rm(profile, { recursive: true });
  }
}

function medianOf(visits: Visit[]): Visit & { range: string } {
  const times = visits.map(({ time }) => time);
  const median = visits.find(({ time }) => time === percentile(times, 50));
  if (!median) throw new Error('No visit was made.');
  return { ...median, range: `${Math.min(...times).toFixed(0)} to ${Math.max(...times).toFixed(0)} ms` };
}

export const phone = (serve: Serve): Promise<Finding[]> =>
  serve(USUAL, async (server) => {
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await twoVisits(server));
    const first = medianOf(rounds.map((round) => round.first));
    const again = medianOf(rounds.map((round) => round.again));
    console.log(['The first visit:', ...first.requests, 'The return visit:', ...again.requests].join('\n'));

    const wire = (first.bytes / BYTES_A_SECOND) * 1000 + 3 * ROUND_TRIP;
    const requests = Math.max(...rounds.map((round) => round.first.requests.length));
    return [
      {
        work: 'First balance, requests',
        figures: `${(first.bytes / 1000).toFixed(0)} kB, ${wire.toFixed(0)} ms on the wire`,
        ...atMost(requests, '', 20),
      },
      {
        work: "First balance, against the wire's time",
        figures: `${first.time.toFixed(0)} ms, from ${first.range}`,
        ...atMost(first.time / wire, '×', 1.75),
      },
      {
        work: 'First balance, on a return visit',
        figures: `${again.requests.length} requests, from ${again.range}`,
        ...atMost(again.time, ' ms', 1500),
      },
    ];
  });
