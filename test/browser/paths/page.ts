import assert from 'node:assert/strict';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { test, type Page as Tab } from '@playwright/test';
import type { Page } from '../../drivers/stage';

/** Two frames: a new dialog is drawn in the first, and takes the focus in the second. */
export const drawn = (tab: Tab): Promise<unknown> =>
  tab.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** As `textContent`, but only what the styles let a user see. */
function visibleText(): string {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  let text = '';
  while (texts.nextNode()) {
    if (texts.currentNode.parentElement.checkVisibility({ visibilityProperty: true }))
      text += texts.currentNode.nodeValue;
  }
  return text;
}

export function pageOf(tab: Tab): Page {
  // An open dialog keeps the user from everything behind it.
  const inReach = tab.locator('body, [role=dialog][data-state=open]').last();
  const control = (name: string | RegExp, role: string) => inReach.getByRole(role as never, { name, exact: true });
  const field = (label: string) => inReach.getByLabel(label, { exact: true });
  // What is behind a dialog is hidden from screen readers, but still on screen.
  const onScreen = (role: string, name?: string | RegExp) =>
    tab.getByRole(role as never, { name, exact: true, includeHidden: true }).filter({ visible: true });

  async function reads(texts: string[], expected: boolean): Promise<void> {
    if (texts.length === 0) return;
    const shown = await tab.evaluate(visibleText);
    for (const text of texts) {
      assert(shown.includes(text) === expected, `"${text}" should ${expected ? '' : 'not '}be shown in: ${shown}`);
    }
  }

  return {
    async press(name, role = 'button') {
      // The input of a tick or a radio lies under its drawing.
      if (role === 'checkbox' || role === 'radio') await control(name, role).press('Space');
      else await control(name, role).click();
      // The sidebar covers part of the page for as long as the pointer is on it.
      await tab.mouse.move(tab.viewportSize().width - 1, 1);
      await drawn(tab);
    },
    async key(name) {
      await tab.keyboard.press(name);
      await drawn(tab);
    },
    fill: (label, text) => field(label).fill(text),
    async choose(label, value) {
      await field(label).selectOption(value);
    },
    async attach(label, file) {
      const path = test.info().outputPath('files', file.name);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, new Uint8Array(await file.arrayBuffer()));
      await field(label).setInputFiles(path);
    },
    shows: (...texts) => reads(texts, true),
    lacks: (...texts) => reads(texts, false),
    async holds(label, value) {
      const held = await field(label).inputValue();
      assert(held === value, `"${label}" should hold "${value}", and holds "${held}".`);
    },
    count: (role, name) => onScreen(role, name).count(),
    isEnabled: (name, role = 'button') => control(name, role).isEnabled(),
    buttonsIn: (role) =>
      tab
        .getByRole(role as never)
        .getByRole('button')
        .allTextContents(),
    progress: async () => Number(await onScreen('progressbar').getAttribute('aria-valuenow')) / 100,
  };
}
