import { assign, fromPromise, setup } from 'xstate';
import type { ChangePreview } from '../../contract/loanChanges';
import type { Loan } from '../../contract/loans';
import { causeOf, causeOfWrite, fieldsOf } from '../../domain/failure';
import { errorIn, invoking, newsIn, output, tellApp, type News, type Opened } from '../env';
import { without, type Problems } from '../kit/formSetup';
import {
  askByKey,
  DELAYS,
  DOUBTS,
  NOT_SAVED,
  patiently,
  reporting,
  succeeded,
  unsure,
  type WriteTag,
} from '../kit/writing';
import { changeProblems, mayAskForChange, TERMS, termsOf, type ChangeValues } from './terms';

interface Context extends Opened<Loan> {
  values: ChangeValues;
  problems: Problems<ChangeValues>;
  preview?: ChangePreview;
  key: string;
}

type Event =
  | { type: 'change'; values: Partial<ChangeValues> }
  | { type: 'submit' | 'back' | 'retry' | 'postpone' | 'close' | 'dismiss' | 'discard' };

/** The server's message about a term is shown beside its field, and any other above the buttons. */
function objectionTo({ values }: Context, error: unknown): Problems<ChangeValues> {
  const fault = fieldsOf(error).find(({ path }) => TERMS[values.kind].some((name) => name === path));
  return fault ? { [fault.path]: fault.message } : { form: causeOf(error) ?? 'Could not work out the change.' };
}

const machine = setup({
  types: {} as { input: Opened<Loan>; context: Context; events: Event; tags: WriteTag; output: News },
  actors: {
    askByKey,
    preview: fromPromise<ChangePreview, Context>(({ input: { env, subject, values }, signal }) =>
      env.api.loanChanges.preview(subject.loanReferenceNumber, termsOf(values), signal),
    ),
    send: fromPromise<unknown, Context>(({ input: { env, subject, values, key } }) =>
      env.api.loanChanges.request(
        subject.loanReferenceNumber,
        { ...termsOf(values), reason: values.reason.trim() },
        key,
      ),
    ),
  },
  delays: DELAYS,
  guards: {
    ...DOUBTS,
    hasProblems: ({ context }) => Object.keys(changeProblems(context.values)).length > 0,
    hasUnsavedWork: ({ context: { values } }) =>
      [values.amount, values.months, values.newGuarantors, values.reason].some(Boolean),
  },
  actions: {
    setValues: assign(({ context }, values: Partial<ChangeValues>) => ({
      values: { ...context.values, ...values },
      problems: values.kind ? {} : without(context.problems, ['form', ...Object.keys(values)]),
    })),
    askToDiscard: tellApp({ type: 'discard.ask' }),
    showProblems: assign(({ context }) => ({ problems: changeProblems(context.values) })),
    showObjection: assign(({ context, event }) => ({ problems: objectionTo(context, errorIn(event)) })),
    showPreview: assign((_, preview: ChangePreview) => ({ preview })),
    showRefusal: assign(({ event }) => ({
      problems: { form: causeOfWrite(errorIn(event)) ?? 'Could not ask for the change.' },
    })),
    showNotSaved: assign({ problems: { form: NOT_SAVED } }),
    clearProblems: assign({ problems: {} }),
    ...reporting<Context, Event>(),
  },
}).createMachine({
  id: 'loanChange',
  context: ({ input }) => ({
    ...input,
    values: {
      kind: 'REPAY_FROM_SAVINGS',
      amount: '',
      months: '',
      guarantor: input.subject.guarantors[0]?.membershipCode ?? '',
      newGuarantors: '',
      reason: '',
    },
    problems: {},
    key: input.env.api.newKey(),
  }),
  output: newsIn,
  initial: 'preparing',
  states: {
    preparing: {
      description: 'Nothing has been asked for yet.',
      on: {
        close: 'closed',
        dismiss: [{ guard: 'hasUnsavedWork', actions: 'askToDiscard' }, { target: 'closed' }],
        discard: { guard: 'hasUnsavedWork', target: 'closed' },
      },
      initial: 'editing',
      states: {
        editing: {
          description: 'The kind of change is chosen, with its terms and a reason.',
          on: {
            change: { actions: { type: 'setValues', params: ({ event }) => event.values } },
            submit: [{ guard: 'hasProblems', actions: 'showProblems' }, { target: 'previewing' }],
          },
        },
        previewing: {
          description: 'The server works out what it would do. Nothing is saved.',
          entry: 'clearProblems',
          invoke: {
            ...invoking('preview'),
            onDone: { target: 'reviewing', actions: { type: 'showPreview', params: output } },
            onError: { target: 'editing', actions: 'showObjection' },
          },
        },
        reviewing: {
          description: 'The loan is shown before and after, with whoever must consent.',
          on: { submit: '#loanChange.sending', back: { target: 'editing', actions: 'clearProblems' } },
        },
      },
    },
    sending: {
      description: 'The request is with the server. It cannot be repeated or abandoned.',
      tags: 'writing',
      entry: ['clearProblems', 'reportStart'],
      invoke: {
        ...invoking('send'),
        onDone: 'asked',
        onError: [
          { guard: 'noReply', target: 'unsure' },
          { target: 'preparing.reviewing', actions: ['showRefusal', 'reportFailure'] },
        ],
      },
      ...patiently('#loanChange.sending'),
    },
    unsure: unsure({
      saved: { target: '#loanChange.asked' },
      notSaved: { target: '#loanChange.preparing.reviewing', actions: ['showNotSaved', 'reportEnd'] },
      postponed: { target: 'closed', actions: 'reportEnd' },
    }),
    asked: {
      description: 'It awaits any guarantors, and an officer.',
      type: 'final',
      output: () => succeeded('The change has been asked for.'),
    },
    closed: { description: 'Nothing was asked for, or the answer will come later.', type: 'final' },
  },
});

/** A borrower or an officer asks for a change to a running loan, having seen what it would do. */
export const loanChange = Object.assign(machine, { isOffered: mayAskForChange });
