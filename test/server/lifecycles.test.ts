import { describe, expect, test } from 'vitest';
import { transition, type AnyStateMachine } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { mandateLifecycle } from '../../src/machines/lifecycles/mandate';
import { requestLifecycle } from '../../src/machines/lifecycles/request';
import { ok, type Reply } from '../support/server/client';
import { creditOf } from '../support/server/credit';
import { runningLoan } from '../support/server/imports';
import { openOffice, statusOf } from '../support/server/office';
import { REQUESTS, type Asking } from '../support/server/requests';
import { treasuryOf } from '../support/server/treasury';

const app = treasuryOf(await openOffice());

interface Subject {
  /** The call that each event stands for. */
  calls: Record<string, () => Promise<Reply>>;
  state: () => Promise<string>;
}

function refusalOf(type: string, from: string): [number, RegExp] {
  if (type !== 'reverse') return [409, /already been|not been approved yet/];
  if (from === 'REVERSED') return [409, /has already been reversed/];
  return [422, from === 'CLOSED' ? /has repayments/ : /has moved no money/];
}

/** Walks a new record to each state of the chart, and tries there each event that a caller can send. */
function walk(lifecycle: AnyStateMachine, offered: string[], create: () => Promise<Subject>, never: string[] = []) {
  const paths = getShortestPaths(lifecycle).filter((path) => !never.includes(path.state.value));
  test('has a path to every state', () => {
    expect(new Set([...paths.map((path) => path.state.value), ...never])).toEqual(
      new Set(Object.keys(lifecycle.states)),
    );
  });

  const edges = paths.flatMap((path) => offered.map((type) => ({ path, from: path.state.value, type })));
  test.each(edges)('$type when $from', async ({ path, from, type }) => {
    const subject = await create();
    for (const { event } of path.steps.slice(1)) await ok(subject.calls[event.type]!());
    expect(await subject.state()).toBe(from);

    const call = subject.calls[type]!;
    await (path.state.can({ type }) ? ok(call()) : app.refuses(...refusalOf(type, from), call));
    expect(await subject.state()).toBe(transition(lifecycle, path.state, { type })[0].value);
  });
}

const [ada, obi, eze] = [await app.addHolder(500_000), await app.addHolder(), await app.addHolder()];
const DECISIONS = ['approve', 'decline', 'takeBack', 'reverse'];

async function reverse(record) {
  const asked = await app.askToReverse(record);
  return asked.status === 201 ? app.rule(asked.data) : asked;
}

/** A program that knows only the first release sees a reversed or taken back record as declined. */
function stateOf(status: string, endedAs?: string): string {
  if (endedAs) expect(status).toBe('DECLINED');
  return endedAs ?? status;
}

const subjectOf = ({ kind, reread }: Asking, record): Subject => ({
  calls: {
    approve: () => app.approve(kind, record),
    decline: () => app.decline(kind, record),
    takeBack: () => ada.takeBack(record),
    reverse: () => reverse(record),
  },
  async state() {
    const read = await reread(record);
    return stateOf(statusOf(read), read.endedAs);
  },
});

describe.each(Object.keys(REQUESTS).filter((name) => name !== 'loan'))('a %s', async (name) => {
  const asking = await REQUESTS[name]!(ada);
  walk(requestLifecycle, DECISIONS, async () => subjectOf(asking, await asking.ask()), ['CLOSED', 'WRITTEN_OFF']);
});

describe('a loan', async () => {
  const asking = await REQUESTS.loan!(ada);

  async function create(guarantee: (loan) => Promise<Reply>): Promise<Subject> {
    const loan = await ok(ada.borrow(1000, [obi]));
    await ok(obi.answer(loan, 'ACCEPTED'));
    const { calls, state } = subjectOf(asking, loan);
    async function repay(amount: number) {
      const sent = await ada.repay({ loanReferenceNumber: loan.loanReferenceNumber, amount });
      return sent.status === 201 ? app.approve('repayment', sent.data) : sent;
    }
    return {
      calls: { ...calls, guarantee: () => guarantee(loan), repay: () => repay(1), settle: () => repay(1000) },
      state,
    };
  }

  walk(
    requestLifecycle,
    [...DECISIONS, 'guarantee', 'repay', 'settle'],
    () => create((loan) => obi.answer(loan, 'REFUSED')),
    ['WRITTEN_OFF'],
  );

  test('reopen when CLOSED', async () => {
    const { calls, state } = await create((loan) => obi.answer(loan, 'REFUSED'));
    await ok(calls.approve());
    const [last] = [await ok(calls.settle())].flat();
    expect(await state()).toBe('CLOSED');
    await ok(reverse(last));
    expect(await state()).toBe('APPROVED');
  });

  describe('whose guarantor is replaced', () => {
    const replace = ({ loanReferenceNumber }) =>
      app.admin.put(`/loans/${loanReferenceNumber}/guarantors/${obi.code}`, { membershipCode: eze.code });
    walk(requestLifecycle, ['guarantee'], () => create(replace), ['WRITTEN_OFF']);
  });
});

describe('a loan of a member who has nothing to recover', () => {
  const credit = creditOf(app);
  async function create(): Promise<Subject> {
    const member = await app.addMember();
    const [loan] = await ok(app.superadmin.post('/loans/bulk', [runningLoan(member)]));
    await ok(app.admin.post(`/batches/${loan.batchId}/status`, { status: 'APPROVED' }));
    let writeOff;
    const calls = {
      change: () => credit.change(loan, 'RESCHEDULE', { months: 24 }),
      writeOff: async () => (writeOff = await credit.change(loan, 'WRITE_OFF')),
      settle: () => credit.pay(loan, 25_000),
      repay: () => credit.pay(loan, 1),
      reopen: () => reverse(writeOff.data),
    };
    async function state() {
      const { requestStatus, writtenOff } = await app.loan(loan);
      if (writtenOff) expect(requestStatus).toBe('CLOSED');
      return writtenOff ? 'WRITTEN_OFF' : requestStatus;
    }
    return { calls, state };
  }

  // It is moved in as running, so its paths begin there.
  test.each([
    ['change', 'APPROVED'],
    ['writeOff', 'WRITTEN_OFF'],
    ['writeOff repay', 'WRITTEN_OFF'],
    ['writeOff reopen', 'APPROVED'],
  ])('after %s it is %s', async (steps, expected) => {
    const { calls, state } = await create();
    for (const step of steps.split(' ')) await ok(calls[step]!());
    expect(await state()).toBe(expected);
  });

  test.each(['settle', 'writeOff'])('after %s it can be neither changed nor written off', async (step) => {
    const { calls } = await create();
    await ok(calls[step]!());
    for (const refused of [calls.change!, calls.writeOff!]) await app.refuses(409, /already been/, refused);
  });
});

describe('a mandate', () => {
  // No caller sends `supersede`: it follows from approving another mandate.
  walk(mandateLifecycle, ['approve', 'decline', 'takeBack', 'edit'], async () => {
    const ada = await app.addMember();
    const { id } = await ok(ada.setMandate(5000, '01-01-2027'));
    const approve = (mandateId: number) => app.admin.post(`/mandates/${mandateId}/approve`);
    return {
      calls: {
        approve: () => approve(id),
        decline: () => app.admin.put(`/mandates/${id}`, { status: 'DECLINED' }),
        takeBack: () => ada.post(`/mandates/${id}/cancel`),
        edit: () => ada.put(`/mandates/${id}`, { amount: 10_000 }),
        supersede: async () => approve((await ok(ada.setMandate(15_000, '01-06-2027'))).id),
      },
      async state() {
        const { status, endedAs, discontinuedDate } = (await ada.profile()).mandates.find((each) => each.id === id);
        return discontinuedDate ? 'SUPERSEDED' : stateOf(status, endedAs);
      },
    };
  });
});
