import { assign, fromPromise, setup } from 'xstate';
import {
  draftFor,
  hasProblem,
  isFilledIn,
  nextDraft,
  planMonths,
  walletProblem,
  type MonthDraft,
  type Terms,
} from '../../domain/contributionPlan';
import { monthOf } from '../../domain/days';
import { fieldsOf, serverMessage, type Failed } from '../../domain/failure';
import { LIMITS, proofProblem } from '../../domain/limits';
import { mandateToPay } from '../../domain/mandates';
import type { Opened } from '../env';
import { PATIENCE, reportFailure, reportSuccess, UPLOAD_FAILED, uploadFile, type UploadProgress } from '../kit/writing';
import { todayFor } from '../today';
import { itemsOf, loadTerms, unsentProofs, type WizardSubject } from './contributionRequests';

type Draft = MonthDraft<File>;

interface Context extends Opened<WizardSubject> {
  terms: Terms;
  drafts: Draft[];
  /** The walletID that pays, or null for a direct payment. */
  wallet: string | null;
  /** The index of the month whose tab is open. */
  current: number;
  /** Why the file just chosen was not taken. */
  refusedProof: string | undefined;
  uploaded: ReadonlyMap<File, string>;
  /** The upload's progress, from 0 to 1. */
  progress: number;
  /** The idempotency key, kept until the payment succeeds. */
  key: string;
  failure: string | undefined;
}

type Event =
  | { type: 'month.add' }
  | { type: 'month.remove' }
  | { type: 'month.select'; index: number }
  | { type: 'month.change'; values: Partial<Omit<Draft, 'proof'>> }
  | { type: 'source.choose'; wallet: string | null }
  | { type: 'proof.choose'; file: File | null }
  | { type: 'proof.share' }
  | { type: 'review' }
  | { type: 'back' }
  | { type: 'confirm' }
  | { type: 'retry' }
  | { type: 'close' }
  | { type: 'discard' }
  | UploadProgress;

const withCurrent = ({ drafts, current }: Context, change: Partial<Draft>): Draft[] =>
  drafts.map((draft, index) => (index === current ? { ...draft, ...change } : draft));

const firstAtFault = (context: Context): number => planMonths(context).findIndex(hasProblem);

const REFUSED = [
  { type: 'showSendFailure', params: ({ event }: { event: Failed }): Failed => event },
  'reportFailure',
] as const;

/** Pays one or many months at once. A failure keeps what was typed, and no proof is uploaded twice. */
export const contributionWizard = setup({
  types: { input: {} as Opened<WizardSubject>, context: {} as Context, events: {} as Event },
  actors: {
    loadTerms: fromPromise<Terms, Context>(({ input, signal }) => loadTerms(input, signal)),
    upload: uploadFile,
    send: fromPromise<unknown, Context>(({ input }) => input.env.api.contributions.submit(itemsOf(input), input.key)),
  },
  delays: { patience: PATIENCE },
  guards: {
    hasMandate: (_, { mandates, today }: Terms) => mandateToPay(mandates, monthOf(today), today) !== undefined,
    belowMonthLimit: ({ context }) => context.drafts.length < LIMITS.monthsAtOnce,
    severalMonths: ({ context }) => context.drafts.length > 1,
    sourceOffered: ({ context }, wallet: string | null) =>
      wallet === null || context.terms.wallets.some(({ walletID }) => walletID === wallet),
    proofUnfit: (_, file: File | null) => file !== null && proofProblem(file) !== undefined,
    proofShareable: ({ context: { drafts, current, wallet } }) =>
      !wallet && Boolean(drafts[current]?.proof) && drafts.some((draft) => !draft.proof),
    hasProblems: ({ context }) => firstAtFault(context) >= 0,
    walletShort: ({ context }) => walletProblem(context) !== undefined,
    hasEntries: ({ context: { drafts, subject, terms } }) =>
      drafts.length > (subject.months?.length ?? 1) || drafts.some((draft) => isFilledIn(draft, terms)),
    proofNotSent: ({ context }) => unsentProofs(context).length > 0,
    // The server drops a file that has been attached to nothing for a day.
    proofRefused: (_, { error }: Failed) => fieldsOf(error).some(({ path }) => path.endsWith('ImageUrl')),
    totalChanged: (_, { error }: Failed) => fieldsOf(error).some(({ path }) => path.endsWith('expectedTotal')),
  },
  actions: {
    begin: assign(({ context: { subject } }, terms: Terms) => ({
      terms,
      drafts: (subject.months ?? [monthOf(terms.today)]).map((month) => draftFor<File>(month, terms)),
    })),
    takeNewTerms: assign((_, terms: Terms) => ({ terms })),
    chooseSource: assign((_, wallet: string | null) => ({ wallet })),
    addMonth: assign(({ context }) => ({
      drafts: [...context.drafts, nextDraft(context)],
      current: context.drafts.length,
    })),
    removeMonth: assign(({ context: { drafts, current } }) => ({
      drafts: drafts.filter((_, index) => index !== current),
      current: Math.max(current - 1, 0),
    })),
    selectMonth: assign((_, current: number) => ({ current })),
    changeMonth: assign(({ context }, change: Partial<Draft>) => ({ drafts: withCurrent(context, change) })),
    refuseProof: assign((_, file: File | null) => ({ refusedProof: file ? proofProblem(file) : undefined })),
    clearRefusal: assign({ refusedProof: undefined }),
    shareProof: assign(({ context: { drafts, current } }) => ({
      drafts: drafts.map((draft) => ({ ...draft, proof: draft.proof ?? drafts[current]?.proof ?? null })),
    })),
    goToFault: assign(({ context }) => ({ current: firstAtFault(context) })),
    showProgress: assign((_, progress: number) => ({ progress })),
    keepUpload: assign(({ context }, url: string) => {
      const [file] = unsentProofs(context);
      return { uploaded: new Map(file ? [...context.uploaded, [file, url]] : context.uploaded) };
    }),
    forgetUploads: assign(() => ({ uploaded: new Map<File, string>() })),
    showLoadFailure: assign({ failure: 'Could not load necessary data for contributions.' }),
    showUploadFailure: assign((_, { error }: Failed) => ({ failure: serverMessage(error) ?? UPLOAD_FAILED })),
    showSendFailure: assign((_, { error }: Failed) => ({
      failure: serverMessage(error) ?? 'An error occurred during submission.',
    })),
    reportStart: ({ context }) => context.env.send({ type: 'write.started' }),
    reportFailure: ({ context, event }) => reportFailure(context.env, 'error' in event ? event.error : undefined),
    reportSuccess: ({ context }) => reportSuccess(context.env, 'Contribution submitted successfully for review!'),
  },
}).createMachine({
  id: 'contributionWizard',
  context: ({ input }) => ({
    ...input,
    terms: {
      today: todayFor(input.env, input.subject.member),
      mandates: [],
      paid: [],
      needsProof: true,
      loans: [],
      wallets: [],
      schedules: [],
    },
    drafts: [],
    wallet: null,
    current: 0,
    refusedProof: undefined,
    uploaded: new Map(),
    progress: 0,
    key: input.env.api.newKey(),
    failure: undefined,
  }),
  initial: 'loading',
  states: {
    loading: {
      invoke: {
        id: 'loadTerms',
        src: 'loadTerms',
        input: ({ context }) => context,
        onDone: [
          {
            guard: { type: 'hasMandate', params: ({ event }) => event.output },
            target: 'editing',
            actions: { type: 'begin', params: ({ event }) => event.output },
          },
          { target: 'noMandate' },
        ],
        onError: { target: 'unavailable', actions: 'showLoadFailure' },
      },
      on: { close: 'closed' },
    },
    unavailable: { on: { back: 'loading', close: 'closed' } },
    noMandate: { on: { close: 'closed' } },
    editing: {
      on: {
        'month.add': { guard: 'belowMonthLimit', target: '.filling', actions: ['addMonth', 'clearRefusal'] },
        'month.remove': { guard: 'severalMonths', actions: ['removeMonth', 'clearRefusal'] },
        'month.select': { actions: [{ type: 'selectMonth', params: ({ event }) => event.index }, 'clearRefusal'] },
        'month.change': { actions: { type: 'changeMonth', params: ({ event }) => event.values } },
        'source.choose': {
          guard: { type: 'sourceOffered', params: ({ event }) => event.wallet },
          actions: { type: 'chooseSource', params: ({ event }) => event.wallet },
        },
        'proof.choose': [
          {
            guard: { type: 'proofUnfit', params: ({ event }) => event.file },
            actions: { type: 'refuseProof', params: ({ event }) => event.file },
          },
          { actions: [{ type: 'changeMonth', params: ({ event }) => ({ proof: event.file }) }, 'clearRefusal'] },
        ],
        'proof.share': { guard: 'proofShareable', actions: 'shareProof' },
        review: [
          { guard: 'hasProblems', target: '.correcting', actions: 'goToFault' },
          { guard: 'walletShort', target: '.correcting' },
          { target: 'reviewing' },
        ],
        close: [{ guard: 'hasEntries', target: 'discarding' }, { target: 'closed' }],
      },
      exit: 'clearRefusal',
      // Problems stay out of sight until the member asks to review.
      initial: 'filling',
      states: { filling: {}, correcting: {} },
    },
    reviewing: { on: { back: 'editing', confirm: 'submitting', close: 'discarding' } },
    // Only Retry is accepted here, so a second tap or Escape cannot repeat or abandon the payment.
    submitting: {
      tags: 'writing',
      entry: 'reportStart',
      initial: 'choosing',
      states: {
        choosing: { id: 'choosing', always: [{ guard: 'proofNotSent', target: 'uploading' }, { target: 'sending' }] },
        uploading: {
          entry: { type: 'showProgress', params: 0 },
          invoke: {
            id: 'upload',
            src: 'upload',
            input: ({ context, self }) => ({ env: context.env, file: unsentProofs(context)[0], report: self.send }),
            onDone: { target: 'choosing', actions: { type: 'keepUpload', params: ({ event }) => event.output } },
            onError: {
              target: '#failed',
              actions: [{ type: 'showUploadFailure', params: ({ event }) => event }, 'reportFailure'],
            },
          },
          on: {
            'upload.progress': {
              target: '.waiting',
              actions: { type: 'showProgress', params: ({ event }) => event.fraction },
            },
          },
          initial: 'waiting',
          states: { waiting: { after: { patience: 'slow' } }, slow: { tags: 'slow', on: { retry: '#choosing' } } },
        },
        sending: {
          invoke: {
            id: 'send',
            src: 'send',
            input: ({ context }) => context,
            onDone: { target: '#sent', actions: 'reportSuccess' },
            onError: [
              {
                guard: { type: 'proofRefused', params: ({ event }) => event },
                target: '#failed',
                actions: [...REFUSED, 'forgetUploads'],
              },
              {
                guard: { type: 'totalChanged', params: ({ event }) => event },
                target: '#repricing',
                actions: REFUSED,
              },
              { target: '#failed', actions: REFUSED },
            ],
          },
          initial: 'waiting',
          states: { waiting: { after: { patience: 'slow' } }, slow: { tags: 'slow', on: { retry: '#choosing' } } },
        },
      },
    },
    // The server's total differs from the confirmed one, as when a new mandate was approved meanwhile.
    repricing: {
      id: 'repricing',
      invoke: {
        id: 'reloadTerms',
        src: 'loadTerms',
        input: ({ context }) => context,
        onDone: { target: 'reviewingNewTotal', actions: { type: 'takeNewTerms', params: ({ event }) => event.output } },
        onError: 'failed',
      },
      on: { close: 'discarding' },
    },
    reviewingNewTotal: { on: { back: 'editing', confirm: 'submitting', close: 'discarding' } },
    failed: { id: 'failed', on: { back: 'editing', retry: 'submitting', close: 'discarding' } },
    discarding: { on: { back: 'editing', close: 'editing', discard: 'closed' } },
    sent: { id: 'sent', type: 'final' },
    closed: { type: 'final' },
  },
});
