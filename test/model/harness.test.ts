// The harness must be able to fail.
import { join } from 'node:path';
import { createMachine, type AnyStateMachine } from 'xstate';
import { describe, expect, it } from 'vitest';
import { addUser } from '../../src/machines/staff/users';
import { assertComplete, assertExercised, cover } from '../../tools/harness/coverage';
import { chartsOf, discoverMachines, discoverModels } from '../../tools/harness/discover';
import { linesOf, pathsOf } from '../../tools/harness/paths';
import { planOf } from '../../tools/harness/plan';
import { replay } from '../../tools/harness/replay';
import { declaredBy } from '../../tools/harness/transitions';
import { model as decision } from './models/decision';
import { model as resource } from './models/resource';

const copyOf = (value) => {
  if (Array.isArray(value)) return value.map(copyOf);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copyOf(each)]));
};

/** Runs a model against its chart with one edit, on paths generated afresh. */
async function runEdited(model, edit) {
  const config = copyOf(model.machine.config);
  edit(config.states);
  const machine: AnyStateMachine = createMachine(config, model.machine.implementations);
  assertComplete(await cover(machine.id, declaredBy(machine), [{ ...model, machine }]));
}

describe('discovery', () => {
  it("finds a hand-written chart by its export, and a kit's through its configurations", async () => {
    const exported = await discoverMachines();
    expect(exported).toContainEqual({ name: 'addUser', file: join('staff', 'users.ts'), machine: addUser });
    expect([...chartsOf(exported).keys()]).toEqual(expect.arrayContaining(['session', 'form', 'requestLifecycle']));
  });

  it("counts a configuration with an id of its own as a chart, apart from its kit's", async () => {
    const charts = chartsOf(await discoverMachines());
    const renamed = charts.get('decision').map((key) => key.replaceAll(/\bdecision\./g, 'loanDecision.'));
    expect(charts.get('loanDecision')).toEqual(renamed);
  });

  it.for([
    ['unconfiguredKit', 'kit.ts creates a chart that no module exports'],
    ['sameId', 'both create a chart "twin"'],
    ['sameName', 'first and second are both named "named"'],
  ])('fails on the folder %s', async ([folder, message]) => {
    await expect(discoverMachines(join(import.meta.dirname, 'fixtures', folder))).rejects.toThrow(message);
  });
});

describe('coverage', () => {
  it('counts guarded branches, eventless transitions, delays and the ends of invoked actors', () => {
    expect(declaredBy(decision.machine)).toEqual(
      expect.arrayContaining([
        'decision.starting: always #2',
        'decision.approving.editing: confirm #2',
        'decision.approving.sending: xstate.error.actor.send #1',
        'decision.approving.sending.waiting: xstate.after.patience.decision.approving.sending.waiting #1',
      ]),
    );
  });

  it('fails on a chart without a model', async () => {
    await expect(cover('loanDecision', [], [decision])).rejects.toThrow('The chart "loanDecision" has no model.');
  });

  it('fails on a transition that no path takes', async () => {
    const run = runEdited(resource, (states) => (states.ready.on = { archive: 'failed' }));
    await expect(run).rejects.toThrow('No path takes:\n  resource.ready: archive #1');
  });

  it('fails on a step that no path has', async () => {
    const step = { name: 'Archive', event: { type: 'archive' }, when: () => false, outcome: { result: '' } };
    const run = runEdited({ ...resource, steps: [...resource.steps, step] }, () => {});
    await expect(run).rejects.toThrow('has the step "Archive"');
  });

  it('fails on a configuration that no test exercises', async () => {
    const exported = await discoverMachines();
    const others = new Set(exported.map(({ machine }) => machine).filter((machine) => machine !== addUser));
    const models = await discoverModels();
    expect(() => assertExercised(exported, models, others)).toThrow(/^No test exercises:\n {2}addUser \(.*\)$/);
  });
});

describe('a wrong chart', () => {
  const sendingIn = (states) => states.approving.states.sending;

  it('passes while it is unedited', async () => {
    await expect(runEdited(decision, () => {})).resolves.toBeUndefined();
  });

  it.for([
    {
      fault: 'a retargeted transition',
      edit: (states) => (sendingIn(states).invoke.onError[2].target = '#decision.reviewing'),
      says: /cannot be asked gives no reply → .*\nThe state is "reviewing", not "approving.editing"/,
    },
    {
      fault: 'a dropped transition',
      edit: (states) => delete states.reviewing.on.decline,
      says: /"Press Decline" should be possible here/,
    },
    {
      fault: 'a dropped delay',
      edit: (states) => delete sendingIn(states).states.waiting.after,
      says: /Wait 30 seconds → .*\nThe chart took no transition/,
    },
    {
      fault: 'a dropped assignment',
      edit: (states) => sendingIn(states).invoke.onError[2].actions.shift(),
      says: /cannot be asked gives no reply → "We could not tell/,
    },
    {
      fault: 'a dropped effect',
      edit: (states) => delete states.approved.output,
      says: /The server accepts the decision[^]*write.succeeded/,
    },
    {
      fault: 'a dropped guard',
      edit: (states) => delete states.reviewing.on.approve.guard,
      says: /"approve" should change nothing here/,
    },
    {
      fault: 'a way out of a write',
      edit: (states) => (sendingIn(states).on = { dismiss: '#decision.closed' }),
      says: /Press Confirm → .*\n"dismiss" should change nothing here/,
    },
  ])('fails on $fault', async ({ edit, says }) => {
    await expect(runEdited(decision, edit)).rejects.toThrow(says);
  });
});

describe('paths', () => {
  it('are the same on every run, as numbered steps with their results', () => {
    const plan = () => pathsOf(resource).map(linesOf);
    expect(plan()).toEqual(plan());
    expect(plan()).toContainEqual([
      '1. Open a record → It loads. What was on screen stays there.',
      '2. The network fails → "Could not load member details." is shown, with Retry.',
      '3. Press Retry → It loads. What was on screen stays there.',
    ]);
  });

  it('can be cut to a few that still take every transition', async () => {
    const few = await planOf(decision);
    const taken = await Promise.all(few.map((path) => replay(decision, path)));
    expect(new Set(taken.flatMap(({ transitions }) => transitions))).toEqual(new Set(declaredBy(decision.machine)));
    expect(few.length).toBeLessThan(decision.steps.length);
  });
});
