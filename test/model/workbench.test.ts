import { createActor, createMachine } from 'xstate';
import { describe, expect, test } from 'vitest';
import { unguessable } from '../../server/platform/base/secrets';
import { app } from '../../src/machines/app';
import { forgotPassword } from '../../src/machines/public/forgotPassword';
import { login } from '../../src/machines/public/login';
import { discoverMachines } from '../../tools/harness/discover';
import { declaredBy, keyOf } from '../../tools/harness/transitions';
import { createWorld, settle } from '../../tools/harness/world';
import { layOut, paint } from '../../tools/paths/drawing';
import { CHARTS, homesOf } from '../../tools/workbench/charts/catalogue';
import { routeTo } from '../../tools/workbench/charts/route';
import { instructionFor } from '../../tools/workbench/charts/wording';
import { watchActors } from '../../tools/workbench/frame/actors';
import { makeCall } from '../../tools/workbench/frame/calls';
import { startBench } from '../../tools/workbench/state/bench';
import { shownIn } from '../../tools/workbench/state/focus';
import { reportOf } from '../../tools/workbench/state/report';
import { ada, TOKEN } from '../support/samples';

function openBench() {
  const bench = startBench();
  const state = () => bench.getSnapshot().context;
  const sent: string[] = [];
  return {
    state,
    sent,
    send: (event) => bench.send(event),
    /** Without its heading. */
    saved: () => reportOf(state().recording.steps, new Date()).trim().split('\n').slice(2),
    call: (method: string, path: string, signal = new AbortController().signal) =>
      makeCall(bench, {
        method,
        url: new URL(path, 'http://127.0.0.1'),
        signal,
        send: async () => (sent.push(`${method} ${path}`), { status: 200 }),
      }),
  };
}

describe('the charts', () => {
  test('every machine that runs declares only transitions that its chart is counted by', async () => {
    for (const { name, file, machine } of await discoverMachines()) {
      const keys = CHARTS.find(({ id }) => id === machine.id)?.transitions.keys();
      const own = expect.arrayContaining(declaredBy(machine));
      expect(keys && [...keys], name).toEqual(file.startsWith('lifecycles') ? undefined : own);
    }
  });

  test('a route from the start leads to every transition', () => {
    const unreached = CHARTS.flatMap(({ machine }) => declaredBy(machine).filter((key) => !routeTo(machine, key)));
    expect(unreached).toEqual([]);
  });

  test('a negated guard is not named as its opposite', () => {
    const route = routeTo(forgotPassword, 'form.editing.askingAboutRepeat: submit #1', ['editing.askingAboutRepeat']);
    expect(instructionFor(route.at(-1)).condition).toBe('if not hasProblems');
  });

  test('a route starts from the present state, and says what each guard needs', () => {
    expect(routeTo(forgotPassword, 'form.submitting.sending.slow: retry #1', ['editing'])?.map(instructionFor)).toEqual(
      [
        { action: 'Cause “submit”', condition: 'unless hasProblems', result: 'submitting' },
        {
          action: 'It goes on by itself',
          condition: 'unless fileNotSent, or editsRecord',
          result: 'submitting.sending',
        },
        { action: 'Keep it there for 30 seconds', result: 'submitting.sending.slow' },
        { action: 'Cause “retry”', result: 'submitting.sending' },
      ],
    );
    expect(routeTo(forgotPassword, 'form.starting: always #1', ['editing'])).toBeUndefined();
  });

  test('a route keeps the other regions where they are', () => {
    const from = ['frame', 'frame.visiting', 'writes', 'writes.waiting'];
    expect(routeTo(app, 'app.writes.waiting: logout #1', from)).toHaveLength(1);
    expect(routeTo(app, 'app.frame.signedIn.framed: reload #1', from)?.map(keyOf)).toEqual([
      'app.frame: session.started #1',
      'app.frame.signedIn.framed: reload #1',
    ]);
  });

  test('a route does not count on an event that an inner state takes, or on one after the end', () => {
    const machine = createMachine({
      id: 'm',
      initial: 'a',
      on: { go: '.b' },
      states: { a: { on: { go: 'end', step: 'b' } }, b: {}, end: { type: 'final' } },
    });
    expect(routeTo(machine, 'm: go #1')?.map(keyOf)).toEqual(['m.a: step #1', 'm: go #1']);
    expect(routeTo(machine, 'm: go #1', ['end'])).toBeUndefined();
  });

  test('a chart that is not running says where it is opened', () => {
    expect(homesOf(CHARTS.find(({ id }) => id === 'loanDecision')!)).toContain('staffLoans › decision');
  });

  test('a live drawing lights the states, and marks the last and the untaken transitions', async () => {
    const machine = createMachine({
      id: 'm',
      initial: 'a',
      states: { a: { on: { go: 'b' } }, b: { on: { back: 'a', stay: {} } } },
    });
    const live = { states: ['b'], last: ['m.a: go #1'] };
    const svg = paint(await layOut(machine, declaredBy(machine)), { untaken: ['m.b: back #1'], live });
    expect([...svg.matchAll(/class="lit"\/>\n<text[^>]*>([^<]*)/g)].map(([, name]) => name)).toEqual(['b']);
    expect(svg.match(/[●✓✗] \w+/g)?.sort()).toEqual(['● go', '✓ stay', '✗ back']);
    expect(svg.match(/<polyline[^>]*class="last"/g)).toHaveLength(1);
  });
});

describe('watching actors', () => {
  test('a chosen actor is followed to its end, and neither its events nor its replies are kept', async () => {
    const { state, send, saved } = openBench();
    const world = createWorld();
    const actor = createActor(login, { input: { env: world.env(), subject: {} }, inspect: watchActors(send) }).start();
    await settle();
    send({ type: 'actor.choose', actor: state().focus.running[0] });
    send({ type: 'tester.acted', action: 'Press “Sign In”' });
    actor.send({ type: 'change', values: { uniqueParameter: 'ada', password: 'tr0ub4dor' } });
    actor.send({ type: 'submit' });
    await settle();
    world.network.answer('auth.login', { token: TOKEN, user: ada });
    await settle();

    expect(shownIn(state().focus)).toMatchObject({
      actor: {
        name: 'login',
        chart: 'signIn',
        leaves: ['signedIn'],
        last: ['signIn.password.sending: xstate.done.actor.password #1'],
      },
      isRunning: false,
    });
    expect(state().taken).toEqual([
      'signIn.password.editing: change #1',
      'signIn.password.editing: submit #1',
      'signIn.password.sending: xstate.done.actor.password #1',
    ]);
    expect(saved().at(-1)).toBe('   → login enters password.sending.waiting, then signedIn');
    for (const secret of ['tr0ub4dor', TOKEN]) expect(JSON.stringify(state())).not.toContain(secret);
  });
});

describe('faults', () => {
  test('one aimed at a write lets reads pass, strikes once, and keeps the call from the server', async () => {
    const { send, call, sent, saved } = openBench();
    send({ type: 'fault.arm', fault: 'fail' });
    await call('GET', '/v1/users/5');
    await expect(call('POST', '/v1/loans')).rejects.toThrow(TypeError);
    await call('PUT', '/v1/users/5');
    expect(sent).toEqual(['GET /v1/users/5', 'PUT /v1/users/5']);
    expect(saved()).toEqual([
      '1. Make the next write fail',
      '   → GET /v1/users/5: 200',
      '   → POST /v1/loans: made to fail before it reached the server',
      '   → PUT /v1/users/5: 200',
    ]);
  });

  test('a lost reply comes after the call was really made, at the address aimed at', async () => {
    const { send, call, sent } = openBench();
    send({ type: 'fault.aim', aim: { writesOnly: false, containing: 'Loans ' } });
    send({ type: 'fault.arm', fault: 'lose' });
    await call('GET', '/v1/users/5');
    await expect(call('GET', '/v1/loans')).rejects.toThrow(TypeError);
    expect(sent).toEqual(['GET /v1/users/5', 'GET /v1/loans']);
  });

  test('several calls hang at once, until each is let through, failed or given up', async () => {
    const { state, send, call, sent } = openBench();
    const leaving = new AbortController();
    const calls = ['/v1/a', '/v1/b', '/v1/c'].map((path) => {
      send({ type: 'fault.arm', fault: 'hang' });
      return call('POST', path, path === '/v1/c' ? leaving.signal : undefined);
    });
    await settle();
    expect(sent).toEqual([]);

    const [a, b] = state().faults.struck;
    send({ type: 'call.release', call: a.call, verdict: 'pass' });
    send({ type: 'call.release', call: b.call, verdict: 'fail' });
    leaving.abort();
    expect((await Promise.allSettled(calls)).map(({ status }) => status)).toEqual([
      'fulfilled',
      'rejected',
      'rejected',
    ]);
    expect(sent).toEqual(['POST /v1/a']);
    expect(state().faults.struck[2].outcome).toBe('made to hang, then given up by the app');
  });
});

describe('the saved steps', () => {
  test('typing in one field is one step', () => {
    const { send, saved } = openBench();
    for (const [field, text] of [
      ['Amount', '1'],
      ['Amount', '15'],
      ['Comment', 'Rent'],
    ]) {
      send({ type: 'tester.acted', action: `Type “${text}” into “${field}”`, field });
    }
    expect(saved()).toEqual(['1. Type “15” into “Amount”', '2. Type “Rent” into “Comment”']);
  });

  test('they hold no code or token from an address, an ordinary field or a toast', async () => {
    const { send, call, saved } = openBench();
    send({ type: 'app.opened', address: '/resetpassword/short', isReload: false });
    await call('GET', '/v1/auth/verify/email/123456');
    await call('GET', '/v1/users?page=2&token=abc&search=tr0ub');
    send({ type: 'tester.acted', action: `Type “${TOKEN}” into “Comment”` });
    send({ type: 'toast.shown', message: `Use ${unguessable()} soon` });
    expect(saved()).toEqual([
      '1. Open the app at /resetpassword/[hidden]',
      '   → GET /v1/auth/verify/email/[hidden]: 200',
      '   → GET /v1/users?page=2&token=…&search=…: 200',
      '2. Type “[hidden]” into “Comment”',
      '   → A toast says “Use [hidden] soon”',
    ]);
  });

  test('a password is hidden wherever else it was typed, before or after', async () => {
    const { send, call, saved } = openBench();
    send({ type: 'tester.acted', action: 'Type “my (own) p@ss” into “Username”' });
    send({ type: 'secret.typed', secret: 'my (own) p@ss' });
    await call('GET', `/v1/members/${encodeURIComponent('MY (OWN) P@SS')}`);
    expect(saved()).toEqual(['1. Type “[hidden]” into “Username”', '   → GET /v1/members/[hidden]: 200']);
  });
});
