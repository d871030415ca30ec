// By machine: where its paths open, and what the fake server replies around them.
import { noteWrite } from '../../../src/domain/journal';
import { createWorld } from '../../../tools/harness/world';
import { FOR_OFFICER } from '../../model/models/loanChange';
import { SENT } from '../../model/models/lostWrite';
import { areaFor } from '../../model/models/navigation';
import { LOAN } from '../../model/oracles/loanChanges';
import { REASON } from '../../model/steps/decision';
import { LOADS } from '../../model/steps/wizard/loading';
import { lastOn } from '../../support/application';
import { treasurer } from '../../support/books';
import { aPreview, NOMINEES, STANDINGS } from '../../support/office';
import { anOverview } from '../../support/requests';
import { ada, admin, aMember, OFFLINE, pageOf, secretary, storedFor } from '../../support/samples';
import { happens } from './page';
import { loadedPage, showApp, showPage } from './showApp';

const OUTSTANDING = ['2026-01', '2026-02'].map((month) => ({ id: month, month, amount: 20_000 }));

/** The member as the server sends them after each step. A declined request leaves CANCELLED. */
const STANDING_AFTER = {
  Suspend: STANDINGS.suspended,
  Unsuspend: STANDINGS.open,
  'Request Account Closure': STANDINGS.closureRequested,
  'Confirm Closure': STANDINGS.closed,
  'Confirm Closure, and delete the account': STANDINGS.deleted,
  'Decline Closure': { closureStatus: 'CANCELLED' },
  Reopen: STANDINGS.reopeningRequested,
  'Confirm Reopening': { closureStatus: 'OPENED' },
  'Decline Reopening': { closureStatus: 'CANCELLED', closed: true },
  'Confirm Closure, and keep them as a debtor': STANDINGS.debtor,
  "The debtor's last repayment is approved": STANDINGS.closed,
  'That repayment is reversed': STANDINGS.debtor,
  'Record a Death': STANDINGS.deathRecorded,
  'Another officer records the death': STANDINGS.deathRecorded,
  'Confirm Death': STANDINGS.deceased,
  'Another officer confirms the death': STANDINGS.deceased,
  'Undo Death': { closureStatus: 'CANCELLED' },
  'Settle and Pay Nominees': STANDINGS.estateSettled,
  'Settle and Pay Nominees, and delete the account': { ...STANDINGS.estateSettled, deleted: true },
};

const CLOSURES = {
  debtor: aPreview({
    savings: 160_000,
    loansRepaid: 250_000,
    stillOwed: 54_499.85,
    payout: 0,
    obstacles: ['₦54,499.85 would still be owed on LN-1 after using every balance.'],
  }),
  deceased: aPreview({
    payees: [
      { ...NOMINEES[0], amount: 57_300.09 },
      { ...NOMINEES[1], amount: 38_200.06 },
    ],
  }),
};

const thenReplying = (app, call: string, reply: unknown) => (take) => {
  app.world.network.always(call, () => reply);
  return take();
};

const queue =
  (page: string, list: string) =>
  async ({ start, moves }) => {
    const { request } = start.input(createWorld()).subject;
    const app = await showPage(admin, page, { [list]: () => pageOf([request]), 'loans.get': () => request });
    const declined = { ...request, requestStatus: 'DECLINED', processingComment: REASON };
    const isReachable = moves.some(({ facts }) => facts.isReread);
    // The page behind the dialog makes the same calls, so their replies are settled before the conflict.
    const replying = (reply) => () => (isReachable ? reply : Promise.reject(OFFLINE));
    const around = {
      'Another officer has decided first'(take) {
        app.world.network.always(list, replying(pageOf([declined])));
        app.world.network.always('loans.get', replying(declined));
        return take();
      },
      'The request is read again': async () => {},
      'The request cannot be read again': async () => {},
    };
    return { app, around };
  };

export const SCENES = {
  session: async ({ start }) => ({
    app: await showApp(null, start.browser ?? {}, {
      'users.get': null,
      'members.get': (membershipCode) => aMember({ membershipCode }),
      'members.overview': (membershipCode) => anOverview({ member: aMember({ membershipCode }) }),
    }),
  }),

  signIn: async () => ({ app: await showApp(ada, lastOn(null, 'login')) }),

  async connection() {
    const app = await showPage(ada, 'withdrawals', { 'withdrawals.pageOf': null, 'server.ping': null });
    const silent = (take) => take().then(() => happens(() => app.world.ports.api.loseServer()));
    return { app, around: { 'A read gets no answer': silent } };
  },

  async lostWrite() {
    const app = await showPage(ada, 'withdrawals');
    // The real client notes each write that it sends.
    const { network, ports } = app.world;
    const fail = (call, error) => {
      if (call === 'withdrawals.request')
        void noteWrite(ports.kept, { ...SENT, key: network.sent(call).at(-1).at(-1) });
      return app.fail(call, error);
    };
    return { app: { ...app, fail } };
  },

  async navigation({ start: { browser } }) {
    const app = await showApp(
      ada,
      { ...browser, stored: { ...browser?.stored, ...storedFor(ada) } },
      { loadPage: null, 'users.get': null, 'users.unverified': () => [{ ...ada, emailVerificationCode: 'c0de' }] },
    );
    const around = {
      'The page arrives': (_, { before: { who, route } }) =>
        app.answer('loadPage', loadedPage(areaFor(who), route.page)),
      'Something is saved': thenReplying(app, 'users.unverified', []),
    };
    return { app, around };
  },

  loanDecision: queue('loans', 'loans.page'),
  withdrawalDecision: queue('withdrawal', 'withdrawals.page'),

  loanChange: async ({ start }) => ({
    app: await showPage(start.name === FOR_OFFICER ? admin : ada, 'loans', {
      'loans.pageOf': () => pageOf([LOAN]),
      'loans.page': () => pageOf([LOAN]),
      'loans.get': () => LOAN,
    }),
  }),

  async memberLifecycle({ moves }) {
    const preview = moves.map(({ facts }) => CLOSURES[facts.state]).find(Boolean) ?? aPreview();
    const app = await showPage(admin, 'members', {
      'members.page': () => pageOf([aMember()]),
      'members.get': () => aMember(),
      'standing.previewClosure': () => ({ ...preview, fingerprint: 'f1' }),
    });
    const around = Object.entries(STANDING_AFTER).map(([step, standing]) => [
      step,
      (take, { facts }) => {
        const asDebtor = facts.state.startsWith('debtor') && STANDINGS[facts.state];
        const recorder = facts.isOwnRecord && { leaving: { ...(asDebtor || standing).leaving, recordedBy: admin.id } };
        return thenReplying(app, 'members.get', aMember({ ...(asDebtor || standing), ...recorder }))(take);
      },
    ]);
    return { app, around: Object.fromEntries(around) };
  },

  async desk() {
    // From another page, so that Back has somewhere to go.
    const app = await showPage(admin, 'profile', { 'desk.get': null });
    await app.page.press('Desk');
    return { app };
  },

  statementUpload: async () => ({
    app: await showPage(treasurer, 'bank', {
      'bank.lines': () => pageOf([]),
      'bank.work': () => ({ sure: [], leftToAnother: 0, charges: [], rest: [] }),
    }),
  }),

  bankMatching: async () => ({
    app: await showPage(treasurer, 'bank', {
      'bank.lines': () => pageOf([]),
      'bank.work': () => ({ sure: [], leftToAnother: 0, charges: [], rest: [1, 2] }),
    }),
  }),

  async payoutLifecycle({ moves }) {
    const accountInfo = { bankName: 'First Bank', accountNumber: '3000000011', accountName: 'Ada Okafor' };
    let payout = {
      id: 1,
      reference: 'WDR-1',
      kind: 'withdrawal',
      member: aMember(),
      amount: 2000,
      dueOn: '2026-03-15',
      status: 'DUE',
      accountInfo,
    };
    const run = {
      id: 1,
      reference: 'RUN-1',
      status: 'PENDING',
      count: 1,
      total: 2000,
      createdBy: secretary,
      createdAt: '2026-03-15T09:00:00.000Z',
    };
    const app = await showPage(admin, 'payouts', {
      'payouts.page': () => pageOf([payout]),
      'payouts.runs': () => pageOf([run]),
      'payouts.run': () => ({ ...run, payouts: [{ ...payout, flags: [] }], cash: 50_000, fingerprint: 'f1' }),
    });
    // The list changes only once the step's write is answered, or before a step that has none.
    const taking = (take, { step, facts }) => {
      const settle = (): void => {
        const [, corrected] = app.sent('payouts.correct').at(-1) ?? [];
        payout = { ...payout, status: facts.state, accountInfo: corrected ?? accountInfo };
      };
      if (/^(Match|Reverse)/.test(step.name)) settle();
      else onAnswer = settle;
      return take();
    };
    let onAnswer: () => void;
    const answer = (call, reply) => {
      onAnswer();
      return app.answer(call, reply);
    };
    return { app: { ...app, answer }, around: Object.fromEntries(moves.map(({ step }) => [step.name, taking])) };
  },

  async contributionWizard() {
    const app = await showPage(ada, 'contributions', {
      ...Object.fromEntries(LOADS.map((call) => [call, null])),
      'contributions.outstandingOf': () => pageOf(OUTSTANDING),
    });
    return { app };
  },

  bulkUpload: async ({ opening: { facts } }) => ({
    app: await showPage(facts.dualControl ? admin : secretary, 'bulk-uploads', { offers: () => facts.serverChecks }),
  }),
};
