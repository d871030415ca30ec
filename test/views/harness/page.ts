import { act, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect } from 'vitest';
import { settle } from '../../../tools/harness/world';
import type { Page } from '../../drivers/stage';

interface RenderedPage extends Page {
  /** Presses a key wherever the focus is. */
  key(name: 'Enter' | 'Escape'): Promise<void>;
}

/** Does something outside React, such as answering a call, and waits until the screen has caught up. */
export async function happens(action: () => unknown = () => {}): Promise<void> {
  // What `act` returns can be awaited, but not chained.
  await act(async () => {
    action();
    await settle();
  });
}

/** An open dialog keeps the user from everything behind it. */
const topmost = () =>
  [...document.querySelectorAll<HTMLElement>('[role=dialog][data-state=open]')].at(-1) ?? document.body;
const inReach = () => within(topmost());

const ready = new WeakSet<Element>();

/** A new dialog takes the focus a frame after it opens, which would otherwise be in the middle of the next action. */
async function dialogIsReady(): Promise<void> {
  const dialog = topmost();
  if (ready.has(dialog)) return;
  ready.add(dialog);
  await waitFor(() => expect(dialog.contains(document.activeElement)).toBe(true), { interval: 2, timeout: 30_000 });
}

export function renderedPage(): RenderedPage {
  const user = userEvent.setup({ delay: null, pointerEventsCheck: 0, applyAccept: false });
  const field = (label: string) => inReach().getByLabelText(label);
  const then = async (action: Promise<unknown>): Promise<void> => {
    await action;
    await happens();
    await dialogIsReady();
  };
  return {
    press: (name, role = 'button') => then(user.click(inReach().getByRole(role, { name }))),
    async fill(label, text) {
      await user.clear(field(label));
      await then(user.paste(text));
    },
    choose: (label, value) => then(user.selectOptions(field(label), value)),
    attach: (label, file) => then(user.upload(field(label), file)),
    key: (name) => then(user.keyboard(`{${name}}`)),
    async shows(...texts) {
      for (const text of texts) expect(document.body.textContent).toContain(text);
    },
    async lacks(...texts) {
      for (const text of texts) expect(document.body.textContent).not.toContain(text);
    },
    holds: async (label, value) => expect(field(label)).toHaveValue(value),
    count: async (role, name) => screen.queryAllByRole(role, { name }).length,
    isEnabled: async (name, role = 'button') => !inReach().getByRole(role, { name }).matches(':disabled'),
    buttonsIn: async (role) =>
      within(screen.getByRole(role))
        .queryAllByRole('button')
        .map(({ textContent }) => textContent),
    progress: async () => Number(screen.getByRole('progressbar').getAttribute('aria-valuenow')) / 100,
  };
}
