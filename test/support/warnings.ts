import { expect, onTestFinished, vi } from 'vitest';

/** A dialog takes the focus on a timer of its own, which on a slow machine can fall between two steps of a test. */
const isDialogsTimer = ([text, component]: unknown[]) =>
  String(text).includes('not wrapped in act') && component === 'DialogRoot';

/** XState and React report misuse on the console alone, such as an event sent to an actor that has stopped. */
export function failOnWarnings(): void {
  const spies = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'error')];
  onTestFinished(() => {
    const warnings = spies.flatMap((spy) => spy.mock.calls).filter((call) => !isDialogsTimer(call));
    for (const spy of spies) spy.mockRestore();
    expect(warnings).toEqual([]);
  });
}
