import { expect, onTestFinished, vi } from 'vitest';

/** XState and React report misuse on the console alone, such as an event sent to an actor that has stopped. */
export function failOnWarnings(): void {
  const spies = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'error')];
  onTestFinished(() => {
    const warnings = spies.flatMap((spy) => spy.mock.calls);
    for (const spy of spies) spy.mockRestore();
    expect(warnings).toEqual([]);
  });
}
