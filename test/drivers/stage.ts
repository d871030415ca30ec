// What a page driver may ask of the place where the application runs: jsdom on fakes, or a browser on a server.
import type { Step } from '../../tools/harness/model';
import type { Request } from '../../tools/harness/network';
import type { StoredKey } from '../../src/machines/ports';

/** The screen, by role and label. An action waits for its target. A question looks once: see `eventually`. */
export interface Page {
  press(name: string | RegExp, role?: string): Promise<void>;
  /** Presses a key wherever the focus is. */
  key(name: string): Promise<void>;
  fill(label: string, text: string): Promise<void>;
  choose(label: string, value: string): Promise<void>;
  attach(label: string, file: File): Promise<void>;
  shows(...texts: string[]): Promise<void>;
  lacks(...texts: string[]): Promise<void>;
  holds(label: string, value: string): Promise<void>;
  /** How many elements have this role, and this name where one is given. */
  count(role: string, name?: string | RegExp): Promise<number>;
  isEnabled(name: string, role?: string): Promise<boolean>;
  /** The texts of the buttons in the element that has this role. */
  buttonsIn(role: string): Promise<string[]>;
  /** Where the progress bar stands, from 0 to 1. */
  progress(): Promise<number>;
}

export interface Stage {
  page: Page;
  /** Ends the waiting call, and resolves to its reply: `sample` on fakes, and a real server's own. */
  answer: (call: string, sample?: unknown) => Promise<unknown>;
  /** Ends the waiting call with a `refusal`, or with no reply for any other error. */
  fail: (call: string, error: unknown) => Promise<void>;
  /** The device sleeps for this long. */
  sleep: (ms: number) => Promise<void>;
  reload: () => Promise<void>;
  returnToTab: () => Promise<void>;
  back: () => Promise<void>;
  stored: (key: StoredKey) => Promise<string | undefined>;
  /** A browser opens a page at once if it has fetched its script before. */
  hasScriptOf: (area: string, page: string) => boolean;
  /** Takes a step that is the network's or the clock's, as its model describes it. */
  perform: <F>(step: Step<F>, before: F) => Promise<void>;
  /** Forgets the requests and toasts so far. */
  nextStep: () => Promise<void>;
  /** These are among the step's requests. The rest of the application makes others. */
  hasSent: (requests: Request[]) => Promise<void>;
  /** Passes once all of `check` holds in one go. */
  eventually: (check: () => Promise<unknown>) => Promise<unknown>;
}
