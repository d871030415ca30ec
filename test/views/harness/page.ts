import { act, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect } from 'vitest';
import { settle } from '../../support/world';

/** All that a page driver does to the screen, by role and label. It is asynchronous so that a browser can do it too. */
export interface Page {
  press(name: string | RegExp, role?: string): Promise<void>;
  fill(label: string, text: string): Promise<void>;
  choose(label: string, value: string): Promise<void>;
  attach(label: string, file: File): Promise<void>;
  shows(...texts: string[]): Promise<void>;
  lacks(...texts: string[]): Promise<void>;
  holds(label: string, value: string): Promise<void>;
  /** How many elements have this role, and this name where one is given. */
  count(role: string, name?: string | RegExp): Promise<number>;
  isEnabled(button: string): Promise<boolean>;
}

/** Does something outside React, such as answering a call, and waits until the screen has caught up. */
export const happens = (action: () => unknown = () => {}): Promise<void> =>
  act(async () => {
    action();
    await settle();
  });

/** An open dialog keeps the user from everything behind it. */
const inReach = () =>
  within([...document.querySelectorAll<HTMLElement>('[role=dialog][data-state=open]')].at(-1) ?? document.body);

export function renderedPage(): Page {
  const user = userEvent.setup({ delay: null, pointerEventsCheck: 0, applyAccept: false });
  const field = (label: string) => inReach().getByLabelText(label);
  const then = async (action: Promise<unknown>): Promise<void> => {
    await action;
    await happens();
  };
  return {
    press: (name, role = 'button') => then(user.click(inReach().getByRole(role, { name }))),
    async fill(label, text) {
      await user.clear(field(label));
      await then(user.paste(text));
    },
    choose: (label, value) => then(user.selectOptions(field(label), value)),
    attach: (label, file) => then(user.upload(field(label), file)),
    async shows(...texts) {
      for (const text of texts) expect(document.body.textContent).toContain(text);
    },
    async lacks(...texts) {
      for (const text of texts) expect(document.body.textContent).not.toContain(text);
    },
    holds: async (label, value) => expect(field(label)).toHaveValue(value),
    count: async (role, name) => screen.queryAllByRole(role, { name }).length,
    isEnabled: async (name) => !inReach().getByRole('button', { name }).matches(':disabled'),
  };
}
