import { act, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect } from 'vitest';
import { settle } from '../../../tools/harness/world';

/** All that a page driver does to the screen, by role and label. It is asynchronous so that a browser can do it too. */
export interface Page {
  press(name: string | RegExp, role?: string): Promise<void>;
  fill(label: string, text: string): Promise<void>;
  choose(label: string, value: string): Promise<void>;
  attach(label: string, file: File): Promise<void>;
  /** Presses a key wherever the focus is. */
  key(name: 'Enter' | 'Escape'): Promise<void>;
  shows(...texts: string[]): Promise<void>;
  lacks(...texts: string[]): Promise<void>;
  holds(label: string, value: string): Promise<void>;
  /** How many elements have this role, and this name where one is given. */
  count(role: string, name?: string | RegExp): Promise<number>;
  isEnabled(name: string, role?: string): Promise<boolean>;
}

/** Does something outside React, such as answering a call, and waits until the screen has caught up. */
export const happens = (action: () => unknown = () => {}): Promise<void> =>
  act(async () => {
    action();
    await settle();
  });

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

export function renderedPage(): Page {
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
  };
}
