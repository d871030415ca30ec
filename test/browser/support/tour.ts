// Finds the tabs and dialogs of a page by pressing what it offers, and inspects each at each width.
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { DESK, PHONE } from './person';

const TABLETS = [768, 1024];
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Buttons that open nothing, or that leave the page. A submit button is never pressed, so nothing is written. */
const PASSED_OVER =
  /^(|Close|Cancel|Back.*|Prev|Next|Reset|Dismiss|See All|Go to .*|Keep It|Edit Profile|Excel|PDF|.*Receipt|Warning Letter|Download.*|Pending Only|.* Summary[^]*|Statement|Security & Email|Generate.*|Upload .*|Add Month|₦.*|Choose.*|Copy.*|Refresh|Transfer File|Schedule|Start|Go Through All|Add Column|Skip|Kinds of Loan)$/;

/** A month's tab has another name each month. */
const kindOf = (text) =>
  text
    .replace(/^\w{3} \d{4}$/, 'Month')
    .replace(/ ?(\(\d+\)|\d+)/g, '')
    .trim();

export function tourOf({ page }, { meetsRefusals = false } = {}) {
  const screenshots = process.env.SCREENSHOTS;
  const seen = [];
  const underWay = new Set();
  page.on('request', (request) => underWay.add(request));
  page.on('requestfinished', (request) => underWay.delete(request));
  page.on('requestfailed', (request) => underWay.delete(request));
  // The browser logs each refused request.
  const isExpected = (text) => meetsRefusals && text.startsWith('Failed to load resource');
  page.on(
    'console',
    (line) => line.type() === 'error' && !isExpected(line.text()) && expect.soft(line.text(), seen.at(-1)).toBe(''),
  );

  const dialogs = page.locator('[role=dialog][data-state=open]');
  const front = async () => ((await dialogs.count()) > 0 ? dialogs.last() : page.locator('main'));
  const where = async () => (await page.locator('h1, [role=dialog] [data-part=title]').allTextContents()).join(' > ');

  async function settle() {
    const isBusy = () =>
      document.querySelector('[role=status][aria-label=Loading], [aria-busy=true]') !== null ||
      document.getAnimations().some(({ playState }) => playState === 'running');
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await expect.poll(async () => underWay.size > 0 || (await page.evaluate(isBusy)), { intervals: [20] }).toBe(false);
  }

  async function fits(at) {
    const scrolling = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('main *, [role=dialog] *')]
        .filter((box) => box === document.documentElement || /auto|scroll/.test(getComputedStyle(box).overflowX))
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => box.outerHTML.slice(0, 120)),
    );
    expect.soft(scrolling, `Sideways scroll: ${at}`).toEqual([]);
  }

  async function inspect(name, devices = [PHONE, DESK]) {
    seen.push(name);
    // Chromium keeps the old width's styles if a style rule is added in the frame in which the window is resized.
    await settle();
    // A dialog looks the same on a tablet as on a desk.
    if (devices.length > 1 && (await dialogs.count()) === 0) {
      for (const width of TABLETS) {
        await page.setViewportSize({ width, height: 800 });
        await fits(`${name}, at ${width} px`);
      }
    }
    for (const { viewport } of devices) {
      await page.setViewportSize(viewport);
      await settle();
      const at = `${name}, at ${viewport.width} px`;
      // Parsing axe anew for each screen would double the time.
      const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
      const axe = new AxeBuilder({ page, axeSource })
        .setLegacyMode()
        .options({ resultTypes: ['violations'] })
        .withTags(WCAG_22_AA);
      // What a dialog covers was inspected before it opened.
      if ((await dialogs.count()) > 0) axe.include('[role=dialog]:not([aria-hidden=true] *)');
      const { violations } = await axe.analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
          at,
        )
        .toEqual([]);
      await fits(at);
      if (screenshots)
        await page.screenshot({ path: `${screenshots}/${name.replace(/\W+/g, '-')}-${viewport.width}.png` });
    }
  }

  /** Presses the first button of each kind, and goes on into whatever it opens. */
  async function pressEach(name, pressed) {
    const here = await where();
    // The banners' line and the dashboard's Pay buttons lead to other pages.
    const buttons = (await front()).locator(
      'button:visible:enabled:not([type=submit], [role=tab], [aria-expanded], [role=status] *, [aria-label$="See the dashboard"], [aria-label="Payments due"] *, [aria-label^="Set Up:"])',
    );
    for (const kind of new Set<string>((await buttons.allInnerTexts()).map(kindOf))) {
      if (PASSED_OVER.test(kind) || pressed.has(kind)) continue;
      pressed.add(kind);
      await buttons.nth((await buttons.allInnerTexts()).map(kindOf).indexOf(kind)).click();
      await settle();
      if ((await where()) === here) continue;
      expect(await dialogs.count(), `"${kind}" left the page`).toBeGreaterThan(0);
      await explore(`${name} > ${kind}`);
      await page.keyboard.press('Escape');
      await settle();
      if ((await where()).endsWith('Discard this contribution?')) {
        await inspect(`${name} > ${kind} > Discard`);
        await page.getByRole('button', { name: 'Discard' }).click().then(settle);
      }
      expect(await where()).toBe(here);
    }
  }

  async function unfold() {
    await settle();
    const folded = (await front()).locator('button:visible[aria-expanded=false]');
    for (const text of new Set(await folded.allInnerTexts())) await folded.filter({ hasText: text }).first().click();
    await settle();
  }

  async function explore(name) {
    await settle();
    const pressed = new Set();
    const tabs = await (await front()).getByRole('tab').allInnerTexts();
    for (const [index, tab] of tabs.length > 0 ? tabs.entries() : [[0, '']]) {
      if (tab) await (await front()).getByRole('tab').nth(index).click();
      await unfold();
      const here = tab ? `${name} > ${kindOf(tab)}` : name;
      await inspect(here);
      // A pending record offers all that a decided one does, and its decision too.
      const pendingOnly = (await front()).getByRole('button', { name: 'Pending Only', pressed: false });
      if ((await pendingOnly.count()) > 0) await pendingOnly.click().then(unfold);
      await pressEach(here, pressed);
    }
  }

  return { seen, settle, fits, inspect, explore };
}
