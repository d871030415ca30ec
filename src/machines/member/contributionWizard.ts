import { assign, fromPromise, setup } from 'xstate';
import {
  draftFor,
  hasProblem,
  isFilledIn,
  monthsSharingProof,
  nextDraft,
  planMonths,
  walletProblem,
  type MonthDraft,
  type Terms,
} from '../../domain/contributionPlan';
import { monthOf } from '../../domain/days';
import { fieldsOf, serverMessage } from '../../domain/failure';
import { LIMITS, proofProblem } from '../../domain/limits';
import { mandateToPay } from '../../domain/mandates';
import { errorIn, invoking, newsIn, output, tellApp, type News, type Opened } from '../env';
import { DELAYS, patiently, PROGRESS, reporting, succeeded, UPLOAD_FAILED, uploadFile } from '../kit/writing';
import type { UploadProgress, WriteTag } from '../kit/writing';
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
  refusedProof?: string;
  uploaded: ReadonlyMap<File, string>;
  /** The upload's progress, from 0 to 1. */
  progress: number;
  /** The idempotency key, kept until the payment succeeds. */
  key: string;
  failure?: string;
}

type Event =
  | { type: 'month.select'; index: number }
  | { type: 'month.change'; values: Partial<Omit<Draft, 'proof'>> }
  | { type: 'source.choose'; wallet: string | null }
  | { type: 'proof.choose'; file: File | null }
  | {
      type:
        'month.add' | 'month.remove' | 'proof.share' | 'review' | 'back' | 'confirm' | 'retry' | 'dismiss' | 'discard';
    }
  | UploadProgress;

const withCurrent = ({ drafts, current }: Context, change: Partial<Draft>): Draft[] =>
  drafts.map((draft, index) => (index === current ? { ...draft, ...change } : draft));

const firstAtFault = (context: Context): number => planMonths(context).findIndex(hasProblem);

const REFUSED = [{ type: 'showFailure', params: 'An error occurred during submission.' }, 'reportFailure'] as const;
const ASK_BEFORE_LEAVING = { dismiss: { actions: 'askToDiscard' }, discard: 'closed' } as const;

/** Pays one or many months at once. A failure keeps what was typed, and no proof is uploaded twice. */
export const contributionWizard = setup({
  types: {} as { input: Opened<WizardSubject>; context: Context; events: Event; tags: WriteTag; output: News },
  actors: {
    loadTerms: fromPromise<Terms, Context>(({ input, signal }) => loadTerms(input, signal)),
    upload: uploadFile,
    send: fromPromise<unknown, Context>(({ input }) => input.env.api.contributions.submit(itemsOf(input), input.key)),
  },
  delays: DELAYS,
  guards: {
    hasMandate: (_, { mandates, today }: Terms) => mandateToPay(mandates, monthOf(today), today) !== undefined,
    mandateIsPending: (_, { mandates }: Terms) => mandates.some(({ status }) => status === 'PENDING'),
    belowMonthLimit: ({ context }) => context.drafts.length < LIMITS.monthsAtOnce,
    severalMonths: ({ context }) => context.drafts.length > 1,
    sourceOffered: ({ context }, wallet: string | null) =>
      wallet === null || context.terms.wallets.some(({ walletID }) => walletID === wallet),
    proofUnfit: (_, file: File | null) => file !== null && proofProblem(file) !== undefined,
    replacesSharedProof: ({ context }, file: File | null) =>
      file !== null && monthsSharingProof(context.drafts, context.current) > 1,
    proofShareable: ({ context: { drafts, current, wallet } }) =>
      !wallet && Boolean(drafts[current]?.proof) && drafts.some((draft) => !draft.proof),
    hasProblems: ({ context }) => firstAtFault(context) >= 0,
    walletShort: ({ context }) => walletProblem(context) !== undefined,
    hasEntries: ({ context: { drafts, subject, terms } }) =>
      drafts.length > (subject.months?.length ?? 1) || drafts.some((draft) => isFilledIn(draft, terms)),
    proofNotSent: ({ context }) => unsentProofs(context).length > 0,
    // The server drops a file that has been attached to nothing for a day.
    proofRefused: ({ event }) => fieldsOf(errorIn(event)).some(({ path }) => path.endsWith('ImageUrl')),
    totalChanged: ({ event }) => fieldsOf(errorIn(event)).some(({ path }) => path.endsWith('expectedTotal')),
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
    replaceSharedProof: assign(({ context: { drafts, current } }, proof: File | null) => ({
      drafts: drafts.map((draft) => (draft.proof === drafts[current]?.proof ? { ...draft, proof } : draft)),
    })),
    goToFault: assign(({ context }) => ({ current: firstAtFault(context) })),
    showProgress: assign((_, progress: number) => ({ progress })),
    keepUpload: assign(({ context }, url: string) => {
      const [file] = unsentProofs(context);
      return { uploaded: new Map(file ? [...context.uploaded, [file, url]] : context.uploaded) };
    }),
    forgetUploads: assign(() => ({ uploaded: new Map<File, string>() })),
    showLoadFailure: assign({ failure: 'Could not load necessary data for contributions.' }),
    showFailure: assign(({ event }, fallback: string) => ({ failure: serverMessage(errorIn(event)) ?? fallback })),
    askToDiscard: tellApp({ type: 'discard.ask' }),
    ...reporting<Context, Event>(),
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
    uploaded: new Map(),
    progress: 0,
    key: input.env.api.newKey(),
  }),
  output: newsIn,
  initial: 'loading',
  states: {
    loading: {
      description: 'The mandate, paid months, loans and wallets are fetched.',
      invoke: {
        ...invoking('loadTerms'),
        onDone: [
          {
            guard: { type: 'hasMandate', params: output },
            target: 'editing',
            actions: { type: 'begin', params: output },
          },
          { guard: { type: 'mandateIsPending', params: output }, target: 'mandatePending' },
          { target: 'noMandate' },
        ],
        onError: { target: 'unavailable', actions: 'showLoadFailure' },
      },
      on: { dismiss: 'closed' },
    },
    unavailable: { description: 'They could not be fetched.', on: { back: 'loading', dismiss: 'closed' } },
    noMandate: { description: 'Nothing can be paid without an approved mandate.', on: { dismiss: 'closed' } },
    mandatePending: { description: 'The only mandate awaits an officer.', on: { dismiss: 'closed' } },
    editing: {
      description: 'The member fills in each month.',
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
          {
            guard: { type: 'replacesSharedProof', params: ({ event }) => event.file },
            actions: [{ type: 'replaceSharedProof', params: ({ event }) => event.file }, 'clearRefusal'],
          },
          { actions: [{ type: 'changeMonth', params: ({ event }) => ({ proof: event.file }) }, 'clearRefusal'] },
        ],
        'proof.share': { guard: 'proofShareable', actions: 'shareProof' },
        review: [
          { guard: 'hasProblems', target: '.correcting', actions: 'goToFault' },
          { guard: 'walletShort', target: '.correcting' },
          { target: 'reviewing' },
        ],
        dismiss: [{ guard: 'hasEntries', actions: 'askToDiscard' }, { target: 'closed' }],
        discard: { guard: 'hasEntries', target: 'closed' },
      },
      exit: 'clearRefusal',
      initial: 'filling',
      states: {
        filling: { description: 'No problem is shown until Review is pressed.' },
        correcting: { description: 'Each problem is shown beside its field.' },
      },
    },
    reviewing: {
      description: 'The months and their total await confirmation.',
      on: { back: 'editing', confirm: 'submitting', ...ASK_BEFORE_LEAVING },
    },
    submitting: {
      description: 'The payment cannot be repeated or abandoned.',
      tags: 'writing',
      entry: 'reportStart',
      initial: 'choosing',
      states: {
        choosing: {
          description: 'Is a proof still to be sent?',
          id: 'choosing',
          always: [{ guard: 'proofNotSent', target: 'uploading' }, { target: 'sending' }],
        },
        uploading: {
          description: 'One proof goes up.',
          entry: { type: 'showProgress', params: 0 },
          invoke: {
            id: 'upload',
            src: 'upload',
            input: ({ context, self }) => ({ env: context.env, file: unsentProofs(context)[0], report: self.send }),
            onDone: { target: 'choosing', actions: { type: 'keepUpload', params: output } },
            onError: { target: '#failed', actions: [{ type: 'showFailure', params: UPLOAD_FAILED }, 'reportFailure'] },
          },
          on: PROGRESS,
          ...patiently('#choosing'),
        },
        sending: {
          description: 'The months are with the server.',
          invoke: {
            ...invoking('send'),
            onDone: '#sent',
            onError: [
              { guard: 'proofRefused', target: '#failed', actions: [...REFUSED, 'forgetUploads'] },
              { guard: 'totalChanged', target: '#repricing', actions: REFUSED },
              { target: '#failed', actions: REFUSED },
            ],
          },
          ...patiently('#choosing'),
        },
      },
    },
    repricing: {
      description: 'The total has changed, as under a new mandate. The terms are fetched again.',
      id: 'repricing',
      invoke: {
        ...invoking('loadTerms', 'reloadTerms'),
        onDone: { target: 'reviewingNewTotal', actions: { type: 'takeNewTerms', params: output } },
        onError: 'failed',
      },
      on: ASK_BEFORE_LEAVING,
    },
    reviewingNewTotal: {
      description: 'The new total awaits confirmation.',
      on: { back: 'editing', confirm: 'submitting', ...ASK_BEFORE_LEAVING },
    },
    failed: {
      description: 'The cause is shown, and all that was entered is kept.',
      id: 'failed',
      on: { back: 'editing', retry: 'submitting', ...ASK_BEFORE_LEAVING },
    },
    sent: {
      description: 'The months await an officer.',
      id: 'sent',
      type: 'final',
      output: () => succeeded('Contribution submitted successfully for review!'),
    },
    closed: { description: 'The member has left.', type: 'final' },
  },
});
