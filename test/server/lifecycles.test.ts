import { afterAll, describe, expect, test } from 'vitest';
import { transition, type AnyStateMachine } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { mandateLifecycle } from '../../src/machines/lifecycles/mandate';
import { requestLifecycle } from '../../src/machines/lifecycles/request';
import { openApp } from '../support/server/app';
import { ok, type Reply } from '../support/server/client';

const app = await openApp();
afterAll(() => app.close());

interface Subject {
  /** The call that each event stands for. */
  calls: Record<string, () => Promise<Reply>>;
  state(): Promise<string>;
}

/** Walks a new record to each state of the chart, and tries there each event that a caller can send. */
function walk(lifecycle: AnyStateMachine, offered: string[], create: () => Promise<Subject>) {
  const paths = getShortestPaths(lifecycle);
  test('has a path to every state', () => {
    expect(new Set(paths.map((path) => path.state.value))).toEqual(new Set(Object.keys(lifecycle.states)));
  });

  const edges = paths.flatMap((path) => offered.map((type) => ({ path, from: path.state.value, type })));
  test.each(edges)('$type when $from', async ({ path, from, type }) => {
    const subject = await create();
    for (const { event } of path.steps.slice(1)) await ok(subject.calls[event.type]!());
    expect(await subject.state()).toBe(from);

    const call = subject.calls[type]!;
    await (path.state.can({ type }) ? ok(call()) : app.refuses(409, /already been/, call));
    expect(await subject.state()).toBe(transition(lifecycle, path.state, { type })[0].value);
  });
}

describe('a contribution', () => {
  walk(requestLifecycle, ['approve', 'decline'], async () => {
    const ada = await app.addSaver();
    const records = await ok(ada.pay(['10-06-2027']));
    return {
      calls: { approve: () => app.decide(records, 'APPROVED'), decline: () => app.decide(records, 'DECLINED') },
      state: async () => (await ok(ada.get(`/contributions/pagination/member/${ada.code}`))).data[0].contributionStatus,
    };
  });
});

describe('a mandate', () => {
  // No caller sends `supersede`: it follows from approving another mandate.
  walk(mandateLifecycle, ['approve', 'decline', 'edit'], async () => {
    const ada = await app.addMember();
    const { id } = await ok(ada.setMandate(5000, '01-01-2027'));
    const approve = (mandateId: number) => app.admin.post(`/mandates/${mandateId}/approve`);
    return {
      calls: {
        approve: () => approve(id),
        decline: () => app.admin.put(`/mandates/${id}`, { status: 'DECLINED' }),
        edit: () => ada.put(`/mandates/${id}`, { amount: 10_000 }),
        supersede: async () => approve((await ok(ada.setMandate(15_000, '01-06-2027'))).id),
      },
      async state() {
        const { status, discontinuedDate } = (await ada.profile()).mandates.find((each) => each.id === id);
        return discontinuedDate ? 'SUPERSEDED' : status;
      },
    };
  });
});
