import { expect } from 'vitest';
import type { AnyStateMachine } from 'xstate';
import type { Member } from '../../../src/contract/members';
import type { Viewer } from '../../../src/machines/viewer';
import { ada, aFile, aMember, inPortal, refusal } from '../../support/samples';
import { createWorld, settle } from '../../../tools/harness/world';

/** Every machine that `open` has started, so that a configuration with no test can be named. */
export const opened = new Set<AnyStateMachine>();

/** Starts a configuration of a kit machine. Its chart has a model already, so a test asks only what it adds. */
export function open(machine: AnyStateMachine, viewer: Viewer | null, subject: unknown = {}) {
  opened.add(machine);
  const world = createWorld();
  const actor = world.start(machine, { env: world.env(viewer), subject });
  const { network, told } = world;
  const started = {
    actor,
    network,
    told,
    sent: network.sent,
    requests: () => network.calls.map(({ request }) => request),
    context: () => actor.getSnapshot().context,
    state: () => actor.getSnapshot().value,
    toasts: () => told.flatMap((event) => (event instanceof Object && 'toast' in event ? [event.toast] : [])),
    /** Fills a form and submits it. */
    submit(values: object = {}) {
      actor.send({ type: 'change', values });
      actor.send({ type: 'submit' });
    },
    /** Submits a form that edits a record, and answers the call that reads the record again. */
    async save(values: object, read: string, stored: unknown) {
      started.submit(values);
      await started.answer(read, stored);
    },
    async answer(call: string, reply?: unknown) {
      network.answer(call, reply);
      await settle();
    },
    async fail(call: string, error: unknown) {
      network.fail(call, error);
      await settle();
    },
    attach: () => actor.send({ type: 'attach', file: aFile('teller.png') }),
    /** Submits a form that must send nothing, and gives its problems. */
    refuses(values: object = {}) {
      const before = started.requests();
      started.submit(values);
      expect(started.requests()).toEqual(before);
      return started.context().problems;
    },
    /** Fails a write under way without a reason, then sends it again with success. Gives its arguments and both messages. */
    async outcomeOf(call: string, reply?: unknown) {
      await started.fail(call, refusal(500));
      const { problems, failure = problems.form } = started.context();
      actor.send({ type: problems ? 'submit' : 'confirm' });
      await started.answer(call, reply);
      const sent = network.sent(call)[0].slice(0, -1);
      expect(network.sent(call)).toEqual([
        [...sent, 'key-1'],
        [...sent, 'key-1'],
      ]);
      expect(started.toasts()).toMatchObject([{ kind: 'success' }]);
      return { sent, failure, success: started.toasts()[0].message };
    },
    /** What a decision lets the officer do, besides leaving. */
    verdicts: () => ['approve', 'decline', 'confirm'].filter((type) => actor.getSnapshot().can({ type })),
  };
  return started;
}

/** Whether a screen would open this dialog for this viewer, which is whether its button is drawn. */
export const offers = (machine: AnyStateMachine, viewer: Viewer, dialog: string, subject: unknown): boolean =>
  open(machine, viewer, { member: aMember() }).actor.getSnapshot().can({ type: 'open', dialog, subject });

/** Starts a form that fetches its member afresh, and answers with `member`. */
export async function openFor(machine: AnyStateMachine, member: Member) {
  const form = open(machine, inPortal(ada), { member: aMember() });
  expect(form.requests()).toEqual([['members.get', 'COOP0001']]);
  await form.answer('members.get', member);
  return form;
}
