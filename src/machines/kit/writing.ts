// A write, as every chart that makes one has it.
import { fromPromise, type EventObject, type MachineContext } from 'xstate';
import { Deferred, fieldsOf, REPEAT, serverMessage, statusOf, Unanswered } from '../../domain/failure';
import { forgetWrite } from '../../domain/journal';
import { mustExist } from '../../domain/mustExist';
import { errorIn, invoking, tellApp, toast, type Env, type News } from '../env';

export type WriteTag = 'writing' | 'slow' | 'unsure';

/** How long a write or an upload may be silent before Retry is offered, and the pause between questions about one. */
export const DELAYS = { patience: 30_000, pause: 5000 };

export const NOT_SAVED = 'The connection failed, and this was not saved. You can send it again.';

export const UPLOAD_FAILED = 'Image failed to upload. Please try again.';

/** The inside of a state that waits for the server. Retry goes to `target`. */
export const patiently = (target: string) =>
  ({
    initial: 'waiting',
    states: {
      waiting: { description: 'For up to 30 seconds.', after: { patience: 'slow' } },
      slow: { description: 'Retry is safe to press.', tags: 'slow', on: { retry: { target, reenter: true } } },
    },
  }) as const;

export const askByKey = fromPromise<boolean, { env: Env; key: string }>(async ({ input: { env, key }, signal }) => {
  const isSaved = await env.api.writes.wasSaved(key, signal);
  forgetWrite(env.kept, key, isSaved);
  return isSaved;
});

type Guarded = { event: EventObject & { output?: unknown } };

/** The guards of `unsure`, and of the way into it. */
export const DOUBTS = {
  noReply: ({ event }: Guarded): boolean => errorIn(event) instanceof Unanswered,
  wasSaved: ({ event }: Guarded): boolean => event.output === true,
};

/** The inside of a state that asks the server about a write until it has an answer. */
export const findingOut = <const Saved extends object, const NotSaved>(saved: Saved, notSaved: NotSaved) =>
  ({
    initial: 'asking',
    states: {
      asking: {
        description: "The server is asked, by the write's key.",
        invoke: { ...invoking('askByKey'), onDone: [{ guard: 'wasSaved', ...saved }, notSaved], onError: 'waiting' },
      },
      waiting: { description: 'It did not answer, and is asked again in 5 seconds.', after: { pause: 'asking' } },
    },
  }) as const;

/** A write whose reply never came. If the user will not wait, the shell's `lostWrite` goes on asking. */
export const unsure = <const Saved extends object, const NotSaved, const Postponed>(ends: {
  saved: Saved;
  notSaved: NotSaved;
  postponed: Postponed;
}) =>
  ({
    description: 'No reply came, so it may or may not have been saved. It cannot be sent again.',
    tags: ['writing', 'unsure'] as WriteTag[],
    on: { postpone: ends.postponed },
    ...findingOut(ends.saved, ends.notSaved),
  }) as const;

export const equalsPending = ({ event }: Guarded): boolean => fieldsOf(errorIn(event))[0]?.path === REPEAT;

export const allowRepeat = ({ context }: { context: { env: Env; key: string } }): void =>
  void context.env.api.writes.allowRepeat(context.key);

function leavesScreenInDoubt(error: unknown): boolean {
  const status = statusOf(error);
  // With no reply, or a fault in the server or a gateway, the write may have been saved all the same.
  if (status === undefined || status >= 500) return true;
  // Someone else changed the record or locked the month.
  return status === 409 || fieldsOf(error).some(({ path }) => path.endsWith('bookLate'));
}

/** The actions that tell the root actor of a write. `toastOf` words a failure that is shown as a toast too. */
export const reporting = <Context extends MachineContext, Event extends EventObject>(
  toastOf?: (context: Context, error: unknown) => string | false | undefined,
) => ({
  reportStart: tellApp<Context, Event, undefined>({ type: 'write.started' }),
  reportEnd: tellApp<Context, Event, undefined>({ type: 'write.failed' }),
  reportFailure: tellApp<Context, Event, undefined>(({ context, event }) => [
    toast('error', toastOf?.(context, errorIn(event))),
    { type: 'write.failed' },
    leavesScreenInDoubt(errorIn(event)) && { type: 'reload' },
  ]),
});

/**
 * A chart that ends with its write gives this as its `output`, for its parent to pass on. Sent directly, it could close
 * the page before the parent had heard of the end.
 */
export const succeeded = (message: string | undefined): News => [
  toast('success', message),
  { type: 'write.succeeded' },
];

export const wasDeferred = ({ event }: { event: EventObject }): boolean => errorIn(event) instanceof Deferred;

/** In place of `succeeded`, where the write waits for a second officer. The toast is neither green nor brief. */
export const deferred = ({ event }: { event: EventObject }): News => [
  toast('blank', serverMessage(errorIn(event)), { lifetime: 8000 }),
  { type: 'write.succeeded' },
];

export type UploadProgress = { type: 'upload.progress'; fraction: number };
const fractionOf = ({ event }: { event: UploadProgress }): number => event.fraction;

/** An upload that moves is not silent, so its wait starts again. */
export const PROGRESS = {
  'upload.progress': { target: '.waiting', actions: { type: 'showProgress', params: fractionOf } },
} as const;

type Upload = { env: Env; file: File | undefined; report: (event: UploadProgress) => void };

export const uploadFile = fromPromise<string, Upload>(({ input: { env, file, report }, signal }) =>
  env.api.uploads.image(mustExist(file), {
    signal,
    onProgress: (fraction) => report({ type: 'upload.progress', fraction }),
  }),
);
