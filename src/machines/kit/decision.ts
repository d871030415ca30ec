import { assign, fromPromise, setup } from 'xstate';
import { serverMessage, type Failed } from '../../domain/failure';
import { formatPlain, parseOptionalAmount, ZERO, type Kobo } from '../../domain/money';
import type { Verdict } from '../../domain/statuses';
import type { Env, Opened } from '../env';
import { PATIENCE, reportFailure, reportSuccess } from './writing';

/** The request to decide. If a verdict is given, as by a row's own button, the dialog opens at its confirmation. */
export interface Case<Request> {
  request: Request;
  verdict?: Verdict;
}

export interface Decided<Request> {
  request: Request;
  verdict: Verdict;
  /** Zero when declining, and where the decision takes no amount. */
  amount: Kobo;
  comment: string;
  /** Set on an approval after the officer was told that it would be booked late. */
  bookLate?: true;
  key: string;
}

export interface DecisionConfig<Request> {
  /** The chart's name, for a decision that has its own diagram and test model. */
  id?: string;
  /** Whether the request's lifecycle and the officer's permissions allow this verdict. */
  allows(request: Request, verdict: Verdict, env: Env): boolean;
  /** If set, an approval asks for an amount, which starts as this one. */
  requestedAmount?(request: Request): Kobo;
  /** Whether any of the request falls in a locked month, so that it can be approved only by booking it late. */
  isLocked?(request: Request): boolean;
  send(env: Env, decided: Decided<Request>): Promise<unknown>;
  success(verdict: Verdict, request: Request): string;
  /** Shown where the server sends no message. */
  failure(verdict: Verdict): string;
  /** Shows the failure as a toast too. */
  toastsFailure?: boolean;
}

interface Context<Request> extends Opened<Case<Request>> {
  verdict: Verdict;
  isLocked: boolean;
  amount: string;
  comment: string;
  key: string;
  amountProblem: string | undefined;
  failure: string | undefined;
}

type Event =
  | { type: 'approve' }
  | { type: 'decline' }
  | { type: 'amount.change'; amount: string }
  | { type: 'comment.change'; comment: string }
  | { type: 'confirm' }
  | { type: 'cancel' }
  | { type: 'retry' }
  | { type: 'close' };

function amountProblem(typed: string, requested: Kobo): string | undefined {
  const { amount, problem } = parseOptionalAmount(typed);
  if (problem && !typed.trim().startsWith('-')) return `Approved amount ${problem}.`;
  if (!amount) return 'Approved amount must be greater than zero.';
  return amount > requested
    ? `Approved amount cannot be more than the NGN ${formatPlain(requested)} requested.`
    : undefined;
}

export const booksLate = ({ verdict, isLocked }: Pick<Context<unknown>, 'verdict' | 'isLocked'>): boolean =>
  isLocked && verdict === 'APPROVED';

/** An officer approves or declines a request. The screen says so only after the server has. */
export function decision<Request>(config: DecisionConfig<Request>) {
  const takesAmount = ({ verdict }: Context<Request>): boolean =>
    verdict === 'APPROVED' && config.requestedAmount !== undefined;

  const problemOf = ({ amount, subject }: Context<Request>): string | undefined =>
    amountProblem(amount, config.requestedAmount?.(subject.request) ?? ZERO);

  function decided(context: Context<Request>): Decided<Request> {
    const amount = takesAmount(context) ? parseOptionalAmount(context.amount).amount : undefined;
    const { subject, verdict, comment, key } = context;
    return {
      request: subject.request,
      verdict,
      amount: amount ?? ZERO,
      comment: comment.trim(),
      ...(booksLate(context) && { bookLate: true }),
      key,
    };
  }

  return setup({
    types: { input: {} as Opened<Case<Request>>, context: {} as Context<Request>, events: {} as Event },
    actors: {
      send: fromPromise<unknown, Context<Request>>(({ input }) => config.send(input.env, decided(input))),
    },
    delays: { patience: PATIENCE },
    guards: {
      cameWithVerdict: ({ context: { subject, env } }) =>
        subject.verdict !== undefined && config.allows(subject.request, subject.verdict, env),
      allows: ({ context }, verdict: Verdict) => config.allows(context.subject.request, verdict, context.env),
      lacksAmount: ({ context }) => takesAmount(context) && problemOf(context) !== undefined,
    },
    actions: {
      choose: assign((_, verdict: Verdict) => ({ verdict, amountProblem: undefined, failure: undefined })),
      setAmount: assign((_, amount: string) => ({ amount, amountProblem: undefined })),
      setComment: assign((_, comment: string) => ({ comment })),
      askForAmount: assign(({ context }) => ({ amountProblem: problemOf(context) })),
      clearFailure: assign({ failure: undefined }),
      showFailure: assign(({ context }, { error }: Failed) => ({
        failure: serverMessage(error) ?? config.failure(context.verdict),
      })),
      reportStart: ({ context }) => context.env.send({ type: 'write.started' }),
      reportSuccess: ({ context: { env, verdict, subject } }) =>
        reportSuccess(env, config.success(verdict, subject.request)),
      reportFailure: ({ context: { env, failure } }, { error }: Failed) => {
        if (config.toastsFailure && failure)
          env.send({ type: 'toast.show', toast: { kind: 'error', message: failure } });
        reportFailure(env, error);
      },
    },
  }).createMachine({
    id: config.id ?? 'decision',
    context: ({ input }) => ({
      ...input,
      verdict: input.subject.verdict ?? 'APPROVED',
      isLocked: config.isLocked?.(input.subject.request) ?? false,
      amount: config.requestedAmount ? formatPlain(config.requestedAmount(input.subject.request)) : '',
      comment: '',
      key: input.env.api.newKey(),
      amountProblem: undefined,
      failure: undefined,
    }),
    initial: 'starting',
    states: {
      starting: { always: [{ guard: 'cameWithVerdict', target: 'confirming' }, { target: 'reviewing' }] },
      reviewing: {
        on: {
          approve: {
            guard: { type: 'allows', params: 'APPROVED' },
            target: 'confirming',
            actions: { type: 'choose', params: 'APPROVED' },
          },
          decline: {
            guard: { type: 'allows', params: 'DECLINED' },
            target: 'confirming',
            actions: { type: 'choose', params: 'DECLINED' },
          },
          close: 'closed',
        },
      },
      confirming: {
        on: {
          'amount.change': { actions: { type: 'setAmount', params: ({ event }) => event.amount } },
          'comment.change': { actions: { type: 'setComment', params: ({ event }) => event.comment } },
          cancel: [{ guard: 'cameWithVerdict', target: 'closed' }, { target: 'reviewing' }],
          confirm: [{ guard: 'lacksAmount', actions: 'askForAmount' }, { target: 'sending' }],
        },
      },
      // Only Retry is accepted here, so a second click or Escape cannot repeat or abandon the write.
      sending: {
        tags: 'writing',
        entry: ['clearFailure', 'reportStart'],
        invoke: {
          id: 'send',
          src: 'send',
          input: ({ context }) => context,
          onDone: { target: 'decided', actions: 'reportSuccess' },
          onError: {
            target: 'confirming',
            actions: [
              { type: 'showFailure', params: ({ event }) => event },
              { type: 'reportFailure', params: ({ event }) => event },
            ],
          },
        },
        initial: 'waiting',
        states: {
          waiting: { after: { patience: 'slow' } },
          slow: { tags: 'slow', on: { retry: { target: `#${config.id ?? 'decision'}.sending`, reenter: true } } },
        },
      },
      decided: { type: 'final' },
      closed: { type: 'final' },
    },
  });
}

export type Decision<Request> = ReturnType<typeof decision<Request>>;
