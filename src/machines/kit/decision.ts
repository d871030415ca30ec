import { and, assign, fromPromise, setup } from 'xstate';
import { causeOfWrite, statusOf } from '../../domain/failure';
import { formatPlain, parseOptionalAmount, ZERO, type Kobo } from '../../domain/money';
import type { Verdict } from '../../domain/statuses';
import { errorIn, invoking, newsIn, output, type Env, type News, type Opened } from '../env';
import { askByKey, DELAYS, DOUBTS, NOT_SAVED, patiently, reporting, succeeded, unsure, type WriteTag } from './writing';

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
  /** Where given, it can only be declined until this holds. */
  guarantorsAccepted?(request: Request): boolean;
  /** Where given, an approval asks for an amount, and starts with this one. */
  requestedAmount?(request: Request): Kobo;
  /** Whether any of the request falls in a locked month, so that it can be approved only by booking it late. */
  isLocked?(request: Request): boolean;
  send(env: Env, decided: Decided<Request>): Promise<unknown>;
  /** The request as it stands after a conflict. */
  reread(env: Env, request: Request, signal: AbortSignal): Promise<Request | undefined>;
  success(verdict: Verdict, request: Request): string;
  /** Shown where the server sends no message. */
  failure(verdict: Verdict): string;
  /** Shows the failure as a toast too. */
  toastsFailure?: boolean;
}

interface Context<Request> extends Opened<Case<Request>>, Record<'amount' | 'comment' | 'key', string> {
  isLocked: boolean;
  amountProblem?: string;
  failure?: string;
  /** After a conflict, the request as it now stands. */
  current?: Request;
}

type Event =
  | { type: 'amount.change'; amount: string }
  | { type: 'comment.change'; comment: string }
  | { type: 'approve' | 'decline' | 'confirm' | 'retry' | 'postpone' | 'dismiss' };

function amountProblem(typed: string, requested: Kobo): string | undefined {
  const { amount, problem } = parseOptionalAmount(typed);
  if (problem && !typed.trim().startsWith('-')) return `Approved amount ${problem}.`;
  if (!amount) return 'Approved amount must be greater than zero.';
  return amount > requested
    ? `Approved amount cannot be more than the NGN ${formatPlain(requested)} requested.`
    : undefined;
}

/** An officer approves or declines a request. The screen says so only after the server has. */
export function decision<Request>(config: DecisionConfig<Request>) {
  type Input = Opened<Case<Request>>;
  type Sent = { env: Env; decided: Decided<Request> };
  const id = config.id ?? 'decision';

  const problemOf = ({ amount, subject }: Context<Request>): string | undefined =>
    config.requestedAmount && amountProblem(amount, config.requestedAmount(subject.request));

  const isOffered = ({ subject: { request }, env }: Input, verdict: Verdict): boolean =>
    config.allows(request, verdict, env) && (verdict === 'DECLINED' || config.guarantorsAccepted?.(request) !== false);

  function decided({ subject, amount, comment, isLocked, key }: Context<Request>, verdict: Verdict): Decided<Request> {
    const approves = verdict === 'APPROVED';
    return {
      request: subject.request,
      verdict,
      amount: (approves && parseOptionalAmount(amount).amount) || ZERO,
      comment: comment.trim(),
      ...(approves && isLocked && { bookLate: true }),
      key,
    };
  }

  const kit = setup({
    types: {} as { input: Input; context: Context<Request>; events: Event; tags: WriteTag; output: News },
    actors: {
      askByKey,
      send: fromPromise<unknown, Sent>(({ input }) => config.send(input.env, input.decided)),
      reread: fromPromise<{ current: Request | undefined }, Context<Request>>(async ({ input, signal }) => ({
        current: await config.reread(input.env, input.subject.request, signal),
      })),
    },
    delays: DELAYS,
    guards: {
      ...DOUBTS,
      cameToApprove: ({ context }) => context.subject.verdict === 'APPROVED' && isOffered(context, 'APPROVED'),
      cameToDecline: ({ context }) => context.subject.verdict === 'DECLINED' && isOffered(context, 'DECLINED'),
      mayApprove: ({ context }) => config.allows(context.subject.request, 'APPROVED', context.env),
      mayDecline: ({ context }) => isOffered(context, 'DECLINED'),
      guarantorsAccepted: ({ context }) => config.guarantorsAccepted?.(context.subject.request) === true,
      amountIsWrong: ({ context }) => problemOf(context) !== undefined,
      conflict: ({ event }) => statusOf(errorIn(event)) === 409,
    },
    actions: {
      setAmount: assign((_, amount: string) => ({ amount, amountProblem: undefined })),
      setComment: assign((_, comment: string) => ({ comment })),
      askForAmount: assign(({ context }) => ({ amountProblem: problemOf(context) })),
      clearMessages: assign({ amountProblem: undefined, failure: undefined }),
      showCurrent: assign((_, reread: { current: Request | undefined }) => reread),
      showFailure: assign(({ event }, verdict: Verdict) => ({
        failure: causeOfWrite(errorIn(event)) ?? config.failure(verdict),
      })),
      showNotSaved: assign({ failure: NOT_SAVED }),
      ...reporting<Context<Request>, Event>(({ failure }) => config.toastsFailure && failure),
    },
  });

  function sending(verdict: Verdict, within: string) {
    const refused = [{ type: 'showFailure', params: verdict }, 'reportFailure'] as const;
    return kit.createStateConfig({
      description: 'The decision is with the server. It cannot be repeated or abandoned.',
      tags: 'writing',
      entry: ['clearMessages', 'reportStart'],
      invoke: {
        id: 'send',
        src: 'send',
        input: ({ context }) => ({ env: context.env, decided: decided(context, verdict) }),
        onDone: `#${id}.${verdict.toLowerCase()}`,
        onError: [
          { guard: 'noReply', target: 'unsure' },
          { guard: 'conflict', target: `#${id}.overtaken`, actions: refused },
          { target: 'editing', actions: refused },
        ],
      },
      ...patiently(`#${id}.${within}.sending`),
    });
  }

  const unsureOf = (verdict: Verdict, within: string) =>
    kit.createStateConfig(
      unsure({
        saved: { target: `#${id}.${verdict.toLowerCase()}` },
        notSaved: { target: `#${id}.${within}.editing`, actions: ['showNotSaved', 'reportEnd'] },
        postponed: { target: `#${id}.closed`, actions: 'reportEnd' },
      }),
    );

  const newsOf =
    (verdict: Verdict) =>
    ({ context }: { context: Context<Request> }) =>
      succeeded(config.success(verdict, context.subject.request));

  const machine = kit.createMachine({
    id: config.id ?? 'decision',
    context: ({ input }) => ({
      ...input,
      isLocked: config.isLocked?.(input.subject.request) ?? false,
      amount: config.requestedAmount ? formatPlain(config.requestedAmount(input.subject.request)) : '',
      comment: '',
      key: input.env.api.newKey(),
    }),
    output: newsIn,
    initial: 'starting',
    states: {
      starting: {
        description: 'An Approve or Decline outside the dialog skips the review.',
        always: [
          { guard: 'cameToApprove', target: 'approving' },
          { guard: 'cameToDecline', target: 'declining' },
          { target: 'reviewing' },
        ],
      },
      reviewing: {
        description: 'The request is shown, with the verdicts that this officer may give.',
        entry: 'clearMessages',
        on: {
          approve: {
            guard: config.guarantorsAccepted ? and(['mayApprove', 'guarantorsAccepted']) : 'mayApprove',
            target: 'approving',
          },
          decline: { guard: 'mayDecline', target: 'declining' },
          dismiss: 'closed',
        },
      },
      approving: {
        description: 'The officer has chosen to approve.',
        initial: 'editing',
        states: {
          editing: {
            description: 'The amount may be lowered, and a comment added.',
            on: {
              'amount.change': { actions: { type: 'setAmount', params: ({ event }) => event.amount } },
              'comment.change': { actions: { type: 'setComment', params: ({ event }) => event.comment } },
              dismiss: [{ guard: 'cameToApprove', target: `#${id}.closed` }, { target: `#${id}.reviewing` }],
              confirm: [{ guard: 'amountIsWrong', actions: 'askForAmount' }, { target: 'sending' }],
            },
          },
          sending: sending('APPROVED', 'approving'),
          unsure: unsureOf('APPROVED', 'approving'),
        },
      },
      declining: {
        description: 'The officer has chosen to decline.',
        initial: 'editing',
        states: {
          editing: {
            description: 'A comment tells the member why.',
            on: {
              'comment.change': { actions: { type: 'setComment', params: ({ event }) => event.comment } },
              dismiss: [{ guard: 'cameToDecline', target: `#${id}.closed` }, { target: `#${id}.reviewing` }],
              confirm: 'sending',
            },
          },
          sending: sending('DECLINED', 'declining'),
          unsure: unsureOf('DECLINED', 'declining'),
        },
      },
      overtaken: {
        description: 'Someone else decided or changed it first. No verdict is offered.',
        on: { dismiss: 'closed' },
        initial: 'rereading',
        states: {
          rereading: {
            description: 'The request is read again.',
            invoke: {
              ...invoking('reread'),
              onDone: { target: 'told', actions: { type: 'showCurrent', params: output } },
              onError: 'told',
            },
          },
          told: { description: 'It is shown as it now stands, if it could be read.' },
        },
      },
      approved: { description: 'The server has recorded the approval.', type: 'final', output: newsOf('APPROVED') },
      declined: { description: 'The server has recorded the refusal.', type: 'final', output: newsOf('DECLINED') },
      closed: { description: 'This officer decided nothing, or will be told later.', type: 'final' },
    },
  });
  // Without a verdict it only shows the request, which anyone may read.
  const mayOpen = (opened: Input) => !opened.subject.verdict || isOffered(opened, opened.subject.verdict);
  return Object.assign(machine, { isOffered: mayOpen });
}

export type Decision<Request> = ReturnType<typeof decision<Request>>;
