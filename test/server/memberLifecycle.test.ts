import { expect, test } from 'vitest';
import { getShortestPaths } from 'xstate/graph';
import { MEMBER_STEPS, memberLifecycle } from '../../src/machines/lifecycles/member';
import { ok } from '../support/server/client';
import { PNG } from '../support/server/files';
import { runningLoan } from '../support/server/imports';
import { openOffice } from '../support/server/office';
import { STEPS, takeSteps, type Step } from '../support/server/standing';

const app = await openOffice();
const document = await ok(app.admin.upload(PNG));

const flags = (given: object) => ({ suspended: false, closed: false, deleted: false, ...given });

const recordDeath = flags({ closureStatus: 'REQUEST_ACCOUNT_CLOSE', leaving: { reason: 'DIED', death: 'RECORDED' } });
const AS_DEBTOR = { closureStatus: 'CLOSED', closed: true, outstandingLoanBalance: 25_000 };
const undoDeath = flags({ closureStatus: 'CANCELLED' });

/** What each state allows, and the member that it leaves. Written from the rules, not from the chart. */
const ALLOWED = {
  open: {
    suspend: flags({ suspended: true }),
    requestClosure: flags({ closureStatus: 'REQUEST_ACCOUNT_CLOSE' }),
    recordDeath,
  },
  suspended: { unsuspend: flags({ closureStatus: null }), recordDeath },
  closureRequested: {
    confirmClosure: flags({ closureStatus: 'CLOSED', closed: true }),
    confirmDeletion: flags({ closureStatus: 'CLOSED', closed: true, deleted: true }),
    declineClosure: flags({ closureStatus: 'CANCELLED', firstName: 'Ada' }),
    confirmAsDebtor: flags({ closureStatus: 'CLOSED', closed: true, outstandingLoanBalance: 25_000 }),
    recordDeath,
  },
  closed: { requestReopening: flags({ closureStatus: 'REQUEST_ACCOUNT_OPEN', closed: true }) },
  reopeningRequested: {
    confirmReopening: flags({ closureStatus: 'OPENED' }),
    declineReopening: flags({ closureStatus: 'CANCELLED', closed: true }),
  },
  debtor: { recordDeath: flags({ ...AS_DEBTOR, leaving: { reason: 'DIED', death: 'RECORDED' } }) },
  debtorDeathRecorded: {
    confirmDeath: flags({ ...AS_DEBTOR, leaving: { death: 'CONFIRMED' } }),
    undoDeath: flags(AS_DEBTOR),
  },
  debtorDeceased: { undoDeath: flags(AS_DEBTOR) },
  deathRecorded: { confirmDeath: flags({ leaving: { reason: 'DIED', death: 'CONFIRMED' } }), undoDeath },
  deceased: {
    confirmClosure: flags({ closed: true, leaving: { reason: 'DIED' } }),
    // An estate is closed whatever it owes.
    confirmAsDebtor: flags({ closed: true, leaving: { reason: 'DIED' }, outstandingLoanBalance: 25_000 }),
    confirmDeletion: flags({ closed: true, deleted: true }),
    undoDeath,
  },
  estateSettled: {},
  deleted: {},
};

const generated = getShortestPaths(memberLifecycle).map(({ state, steps }) => ({
  state: state.value,
  steps: steps.slice(1).map(({ event }) => event.type as Step),
}));
const CLOSE: Step[] = ['requestClosure', 'confirmClosure'];
// The chart cannot tell these from the short way round, but the stored status differs.
const returning: { state: string; steps: Step[] }[] = [
  { state: 'open', steps: ['requestClosure', 'declineClosure'] },
  { state: 'open', steps: [...CLOSE, 'requestReopening', 'confirmReopening'] },
  { state: 'closed', steps: [...CLOSE, 'requestReopening', 'declineReopening'] },
];

test('the generated paths reach every state, and every event has a call', () => {
  expect(new Set(generated.map((path) => path.state))).toEqual(new Set(Object.keys(ALLOWED)));
  expect(Object.keys(STEPS)).toEqual(MEMBER_STEPS);
});

test.each([...generated, ...returning])('each event when $state, after $steps', async ({ state, steps }) => {
  // A death takes two officers.
  const take = (member, step: Step) => takeSteps(step === 'recordDeath' ? app.superadmin : app.admin, member, step);
  async function arrive(next?: Step) {
    const member = await app.addMember();
    if ([...steps, next].includes('confirmAsDebtor')) {
      const [{ batchId }] = await ok(app.superadmin.post('/loans/bulk', [runningLoan(member)]));
      await ok(app.admin.post(`/batches/${batchId}/status`, { status: 'APPROVED' }));
    }
    for (const step of steps) await take(member, step);
    return member;
  }
  const unmoved = await arrive();
  for (const step of MEMBER_STEPS) {
    const expected = ALLOWED[state][step];
    if (expected) {
      const member = await arrive(step);
      const reply = await take(member, step);
      expect(reply, step).toMatchObject(expected);
      expect(await ok(app.admin.get(`/members/${member.code}`))).toEqual(reply);
    } else {
      await app.refuses(409, /^Membership COOP\d+ is .*, so /, () =>
        app.admin.post(...STEPS[step](unmoved.code, document)),
      );
    }
  }
});

test('a member asks for their own closure, and takes no other step even as an officer', async () => {
  const ada = await app.addMember();
  expect((await takeSteps(ada, ada, 'requestClosure')).closureStatus).toBe('REQUEST_ACCOUNT_CLOSE');
  await app.refuses(403, /permission/, () => ada.post(...STEPS.confirmClosure(ada.code)));

  await ok(app.superadmin.post('/users/roles', { userIds: [ada.id], roleIds: ['superadmin'] }));
  for (const step of MEMBER_STEPS.filter((each) => each !== 'requestClosure')) {
    await app.refuses(403, /is your own/, () => ada.post(...STEPS[step](ada.code, document)));
  }
});

test('REQUESTED lists the closures and reopenings that wait', async () => {
  const paths: Step[][] = [[], ['requestClosure'], CLOSE, [...CLOSE, 'requestReopening']];
  const codes: string[] = [];
  for (const steps of paths) {
    const member = await app.addMember({ lastName: 'Listed' });
    await takeSteps(app.admin, member, ...steps);
    codes.push(member.code);
  }
  const { data } = await ok(app.admin.get('/members/pagination?status=REQUESTED&search=listed&sort=membershipCode'));
  expect(data.map((member) => member.membershipCode)).toEqual([codes[1], codes[3]]);
});

test('a suspension stops money until it is lifted, and is mailed and audited', async () => {
  const ada = await app.addHolder();
  await app.mail();
  await takeSteps(app.admin, ada, 'suspend');
  expect(await app.mail()).toMatchObject([
    { recipient: ada.user.emailAddress, subject: 'Your membership is suspended' },
  ]);
  const record = await app.db.selectFrom('auditRecords').selectAll().orderBy('id', 'desc').executeTakeFirstOrThrow();
  expect(record).toMatchObject({ actorId: app.admin.id, subjectId: ada.memberId });
  expect(JSON.parse(record.details!)).toEqual({ standing: { from: 'open', to: 'suspended' } });

  await app.refuses(422, /is suspended/, () => ada.withdraw(1));
  await takeSteps(app.admin, ada, 'unsuspend');
  expect((await ada.withdraw(1)).status).toBe(201);
});
