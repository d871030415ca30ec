import { describe, expect, it } from 'vitest';
import { ada } from '../../support/samples';
import { openApp } from './openApp';

describe('toasts', () => {
  const raise = (app, kind, message) => app.send({ type: 'toast.show', toast: { kind, message } });

  it('last 2000 ms for a success, 4000 ms for an error or a blank, and for ever while loading', async () => {
    const app = await openApp(ada, 'dashboard');
    for (const kind of ['success', 'error', 'blank', 'loading']) await raise(app, kind, kind);
    const counts = [];
    for (const ms of [1999, 1, 1999, 1, 3_600_000]) {
      await app.wait(ms);
      counts.push(app.toasts().length);
    }
    expect(counts).toEqual([4, 3, 3, 1, 1]);
    expect(app.toasts()).toEqual(['loading']);
  });

  it('number at most 20, and the oldest gives way', async () => {
    const app = await openApp(ada, 'dashboard');
    for (let count = 1; count <= 21; count++) await raise(app, 'error', `Toast ${count}`);
    expect([app.toasts().length, app.toasts()[0], app.toasts().at(-1)]).toEqual([20, 'Toast 21', 'Toast 2']);
  });
});
