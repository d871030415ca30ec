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
import { causeOfWrite, fieldsOf, serverMessage } from '../../domain/failure';
import { LIMITS, proofProblem } from '../../domain/limits';
import { mandateToPay } from '../../domain/mandates';
import { formatMoney } from '../../domain/money';
import { errorIn, invoking, newsIn, output, tellApp, type News, type Opened } from '../env';
import { allowRepeat, askByKey, DELAYS, DOUBTS, equalsPending, NOT_SAVED, patiently, PROGRESS } from '../kit/writing';
import { reporting, succeeded, unsure, UPLOAD_FAILED, uploadFile } from '../kit/writing';
import type { UploadProgress, WriteTag } from '../kit/writing';
import { todayFor } from '../today';
import { keepEntries, recallEntries, totalOf, wizardDrafts, type Entries, type Left } from './contributionDraft';
import { itemsOf, loadTerms, unsentProofs, type WizardSubject } from './contributionRequests';

type Draft = MonthDraft<File>;

interface Context extends Opened<WizardSubject>, Entries {
  terms: Terms;
  /** Set where it opened with a draft, until the member changes anything or leaves the form. */
  left?: Left;
  /** Why the file just chosen was not taken. */
  refusedProof?: string;
  /** The upload's progress, from 0 to 1. */
  progress: number;
  failure?: string;
}

type Event =
  | { type: 'month.select'; index: number }
  | { type: 'month.change'; values: Partial<Omit<Draft, 'proof'>> }
  | { type: 'source.choose'; wallet: string | null }
  | { type: 'proof.choose'; file: File | null }
  | { type: 'month.add' | 'month.remove' | 'proof.share' | 'review' | 'back' | 'confirm' }
  | { type: 'retry' | 'reload' | 'postpone' | 'dismiss' | 'discard' }
  | UploadProgress;

const withCurrent = ({ drafts, current }: Context, change: Partial<Draft>): Draft[] =>
  drafts.map((draft, index) => (index === current ? { ...draft, ...change } : draft));

const hasMandate = ({ mandates, today }: Terms): boolean => mandateToPay(mandates, monthOf(today), today) !== undefined;

const firstAtFault = (context: Context): number => planMonths(context).findIndex(hasProblem);

/** Says so if the total is no longer what the member saw before they left. */
export const changeSinceLeaving = (context: Context): string | undefined =>
  context.left && context.left.total !== totalOf(context)
    ? `It came to ${formatMoney(context.left.total)} when you left. Your mandate, paid months or loans have changed.`
    : undefined;

const REFUSED = ['showRefusal', 'reportFailure'] as const;
const KEEP_FORM = { type: 'keepDraft', params: 'editing' } as const;
const KEEP_REVIEW = { type: 'keepDraft', params: 'reviewing' } as const;
const EDITED = ['forgetLeaving', KEEP_FORM] as const;
const ABANDON = { target: 'closed', actions: 'dropDraft' } as const;
const ASK_BEFORE_LEAVING = { dismiss: { actions: 'askToDiscard' }, discard: ABANDON } as const;

const chart = setup({
  types: {} as { input: Opened<WizardSubject>; context: Context; events: Event; tags: WriteTag; output: News },
  actors: {
    loadTerms: fromPromise<Terms, Context>(({ input, signal }) => loadTerms(input, signal)),
    upload: uploadFile,
    askByKey,
    send: fromPromise<unknown, Context>(({ input }) => input.env.api.contributions.submit(itemsOf(input), input.key)),
  },
  delays: DELAYS,
  guards: {
    hasMandate: (_, terms: Terms) => hasMandate(terms),
    mandateIsPending: (_, { mandates }: Terms) => mandates.some(({ status }) => status === 'PENDING'),
    hasDraftToPay: ({ context }, terms: Terms) => context.left !== undefined && hasMandate(terms),
    leftTheForm: ({ context }) => context.left?.step === 'editing',
    noLongerFits: ({ context }) => firstAtFault(context) >= 0 || walletProblem(context) !== undefined,
    changedSinceLeaving: ({ context }) => changeSinceLeaving(context) !== undefined,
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
    ...DOUBTS,
    equalsPending,
    // The server drops a file that has been attached to nothing for a day.
    proofRefused: ({ event }) => fieldsOf(errorIn(event)).some(({ path }) => path.endsWith('ImageUrl')),
    totalChanged: ({ event }) => fieldsOf(errorIn(event)).some(({ path }) => path.endsWith('expectedTotal')),
  },
  actions: {
    begin: assign(({ context: { subject } }, terms: Terms) => ({
      terms,
      drafts: (subject.months ?? [monthOf(terms.today)]).map((month) => draftFor<File>(month, terms)),
    })),
    resume: assign(({ context: { wallet } }, terms: Terms) => ({
      terms,
      wallet: terms.wallets.some(({ walletID }) => walletID === wallet) ? wallet : null,
    })),
    keepDraft: ({ context }, step: Left['step']) => keepEntries(context, step),
    dropDraft: ({ context }) => wizardDrafts.drop(context),
    allowRepeat,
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
    forgetLeaving: assign({ left: undefined }),
    shareProof: assign(({ context: { drafts, current } }) => ({
      drafts: drafts.map((draft) => ({ ...draft, proof: draft.proof ?? drafts[current]?.proof ?? null })),
    })),
    replaceSharedProof: assign(({ context: { drafts, current } }, proof: File | null) => ({
      drafts: drafts.map((draft) => (draft.proof === drafts[current]?.proof ? { ...draft, proof } : draft)),
    })),
    goToFault: assign(({ context }) => ({ current: Math.max(firstAtFault(context), 0) })),
    showProgress: assign((_, progress: number) => ({ progress })),
    keepUpload: assign(({ context }, url: string) => {
      const [file] = unsentProofs(context);
      return { uploaded: new Map(file ? [...context.uploaded, [file, url]] : context.uploaded) };
    }),
    forgetUploads: assign(() => ({ uploaded: new Map<File, string>() })),
    showLoadFailure: assign({ failure: 'Could not load necessary data for contributions.' }),
    showUploadFailure: assign(({ event }) => ({ failure: serverMessage(errorIn(event)) ?? UPLOAD_FAILED })),
    showRefusal: assign(({ event }) => ({
      failure: causeOfWrite(errorIn(event)) ?? 'An error occurred during submission.',
    })),
    showNotSaved: assign({ failure: NOT_SAVED }),
    showChange: assign(({ context }) => ({ failure: changeSinceLeaving(context) })),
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
    progress: 0,
    ...(recallEntries(input) ?? {
      drafts: [],
      wallet: null,
      current: 0,
      uploaded: new Map(),
      key: input.env.api.newKey(),
    }),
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
            guard: { type: 'hasDraftToPay', params: output },
            target: 'resuming',
            actions: { type: 'resume', params: output },
          },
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
    unavailable: {
      description: 'They could not be fetched.',
      on: { back: 'loading', reload: 'loading', dismiss: 'closed' },
    },
    resuming: {
      description: "A draft is checked against today's mandate and months.",
      always: [
        { guard: 'leftTheForm', target: 'editing' },
        { guard: 'noLongerFits', target: 'editing.correcting', actions: 'goToFault' },
        { guard: 'changedSinceLeaving', target: 'reviewingNewTotal', actions: 'showChange' },
        { target: 'reviewing' },
      ],
    },
    noMandate: {
      description: 'Nothing can be paid without an approved mandate.',
      entry: 'dropDraft',
      on: { dismiss: 'closed' },
    },
    mandatePending: { description: 'The only mandate awaits an officer.', on: { dismiss: 'closed' } },
    editing: {
      description: 'The member fills in each month.',
      entry: KEEP_FORM,
      on: {
        'month.add': { guard: 'belowMonthLimit', target: '.filling', actions: ['addMonth', 'clearRefusal', ...EDITED] },
        'month.remove': { guard: 'severalMonths', actions: ['removeMonth', 'clearRefusal', ...EDITED] },
        'month.select': {
          actions: [{ type: 'selectMonth', params: ({ event }) => event.index }, 'clearRefusal', ...EDITED],
        },
        'month.change': { actions: [{ type: 'changeMonth', params: ({ event }) => event.values }, ...EDITED] },
        'source.choose': {
          guard: { type: 'sourceOffered', params: ({ event }) => event.wallet },
          actions: [{ type: 'chooseSource', params: ({ event }) => event.wallet }, ...EDITED],
        },
        'proof.choose': [
          {
            guard: { type: 'proofUnfit', params: ({ event }) => event.file },
            actions: { type: 'refuseProof', params: ({ event }) => event.file },
          },
          {
            guard: { type: 'replacesSharedProof', params: ({ event }) => event.file },
            actions: [{ type: 'replaceSharedProof', params: ({ event }) => event.file }, 'clearRefusal', ...EDITED],
          },
          {
            actions: [
              { type: 'changeMonth', params: ({ event }) => ({ proof: event.file }) },
              'clearRefusal',
              ...EDITED,
            ],
          },
        ],
        'proof.share': { guard: 'proofShareable', actions: ['shareProof', KEEP_FORM] },
        review: [
          { guard: 'hasProblems', target: '.correcting', actions: ['goToFault', KEEP_FORM] },
          { guard: 'walletShort', target: '.correcting' },
          { target: 'reviewing' },
        ],
        dismiss: [{ guard: 'hasEntries', actions: 'askToDiscard' }, ABANDON],
        discard: { guard: 'hasEntries', ...ABANDON },
      },
      exit: ['clearRefusal', 'forgetLeaving'],
      initial: 'filling',
      states: {
        filling: { description: 'No problem is shown until Review is pressed.' },
        correcting: { description: 'Each problem is shown beside its field.' },
      },
    },
    reviewing: {
      description: 'The months and their total await confirmation.',
      entry: KEEP_REVIEW,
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
            onDone: { target: 'choosing', actions: [{ type: 'keepUpload', params: output }, KEEP_REVIEW] },
            onError: { target: '#failed', actions: ['showUploadFailure', 'reportFailure'] },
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
              { guard: 'noReply', target: 'unsure' },
              { guard: 'equalsPending', target: '#askingAboutRepeat', actions: REFUSED },
              { guard: 'proofRefused', target: '#failed', actions: [...REFUSED, 'forgetUploads', KEEP_REVIEW] },
              { guard: 'totalChanged', target: '#repricing', actions: REFUSED },
              { target: '#failed', actions: REFUSED },
            ],
          },
          ...patiently('#choosing'),
        },
        unsure: unsure({
          saved: { target: '#sent' },
          notSaved: { target: '#failed', actions: ['showNotSaved', 'reportEnd'] },
          postponed: { target: '#contributionWizard.closed', actions: 'reportEnd' },
        }),
      },
    },
    askingAboutRepeat: {
      description: 'An equal payment is pending. Is this another one?',
      id: 'askingAboutRepeat',
      on: { back: 'editing', confirm: { target: 'submitting', actions: 'allowRepeat' }, ...ASK_BEFORE_LEAVING },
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
      entry: 'dropDraft',
      type: 'final',
      output: () => succeeded('Contribution submitted successfully for review!'),
    },
    closed: { description: 'The member has left.', type: 'final' },
  },
});

/** Pays one or many months at once. A failure or a reload keeps what was typed, and no proof is uploaded twice. */
export const contributionWizard = Object.assign(chart, { drafts: wizardDrafts });
