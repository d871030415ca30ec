import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { fieldsOf, loadFailure, serverMessage, statusOf, type Failed, type LoadFailure } from '../../domain/failure';
import { proofProblem } from '../../domain/limits';
import type { Opened } from '../env';
import { PATIENCE, reportFailure, reportSuccess, UPLOAD_FAILED, uploadFile, type UploadProgress } from './writing';

/** A message for each field at fault. `attachment` is the file, and `form` is the whole. */
export type Problems<Values> = Partial<Record<keyof Values | 'attachment' | 'form', string>>;

export interface Filled<Values, Subject, Data> extends Opened<Subject> {
  values: Values;
  /** What `load` gave. */
  data: Data | undefined;
  /** `url` is there once the file has arrived, so that it is not sent twice. */
  attachment: { file: File; url?: string } | null;
  /** The idempotency key, kept until the form succeeds. */
  key: string;
}

export interface FormConfig<Values, Subject, Data, Result> {
  /** What the form needs before it can be filled. */
  load?: {
    run(opened: Opened<Subject>, signal: AbortSignal): Promise<Data>;
    failure: string;
    /** It holds figures to confirm. When the server says that they have changed, it is loaded again. */
    isPreview?: boolean;
  };
  initial(opened: Opened<Subject>, data: Data | undefined): Values;
  validate?(form: Filled<Values, Subject, Data>): Problems<Values>;
  /** `result` is that of the last success, in a form that stays open. */
  submit(form: Filled<Values, Subject, Data> & { result: Result | undefined }): Promise<Result>;
  /** Shown where the server sends no message. */
  failure: string | ((subject: Subject) => string);
  /** Shows the failure as a toast too. */
  toastsFailure?: boolean;
  uploadFailure?: string;
  /** After success it can be filled in and submitted again. */
  staysOpen?: boolean;
  /** The toast after success. */
  success?: string | ((subject: Subject) => string);
  afterwards?(opened: Opened<Subject>, result: Result): void;
}

interface Context<Values, Subject, Data, Result> extends Filled<Values, Subject, Data> {
  problems: Problems<Values>;
  loadFailure: LoadFailure | undefined;
  /** Of the upload, from 0 to 1. */
  progress: number;
  result: Result | undefined;
}

type Event<Values> =
  | { type: 'change'; values: Partial<Values> }
  | { type: 'attach'; file: File | null }
  | { type: 'submit' }
  | { type: 'retry' }
  | { type: 'close' }
  | UploadProgress;

const without = <Values>(problems: Problems<Values>, names: string[]): Problems<Values> =>
  Object.fromEntries(Object.entries(problems).filter(([name]) => !names.includes(name))) as Problems<Values>;

const failureIn = ({ event }: { event: Failed }): Failed => event;
const REFUSED = [
  { type: 'showFailure', params: failureIn },
  { type: 'reportFailure', params: failureIn },
] as const;

/** Edit, validate, upload, submit. A failure keeps everything that was typed. */
export function form<Values extends object, Subject = unknown, Data = never, Result = unknown>(
  config: FormConfig<Values, Subject, Data, Result>,
) {
  type Form = Context<Values, Subject, Data, Result>;
  const problemsOf = (filled: Form): Problems<Values> => config.validate?.(filled) ?? {};
  const textFor = (
    { subject }: Form,
    text: FormConfig<Values, Subject, Data, Result>['success'],
  ): string | undefined => (typeof text === 'function' ? text(subject) : text);

  /** The server's word on a field goes beside that field. Anything else goes above the buttons. */
  function refusalOf(filled: Form, error: unknown): Problems<Values> {
    const fields = fieldsOf(error);
    if (fields.length > 0 && fields.every(({ path }) => path in filled.values)) {
      return Object.fromEntries(fields.map(({ path, message }) => [path, message])) as Problems<Values>;
    }
    return { form: serverMessage(error) ?? textFor(filled, config.failure) } as Problems<Values>;
  }

  return setup({
    types: { input: {} as Opened<Subject>, context: {} as Form, events: {} as Event<Values> },
    actors: {
      load: fromPromise<Data | undefined, Form>(async ({ input, signal }) => config.load?.run(input, signal)),
      upload: uploadFile,
      send: fromPromise<Result, Form>(({ input }) => config.submit(input)),
    },
    delays: { patience: PATIENCE },
    guards: {
      needsData: () => config.load !== undefined,
      previewIsStale: (_, { error }: Failed) => config.load?.isPreview === true && statusOf(error) === 409,
      staysOpen: () => config.staysOpen === true,
      hasProblems: ({ context }) => Object.values(problemsOf(context)).some(Boolean),
      fileUnfit: ({ event }) =>
        event.type === 'attach' && event.file !== null && proofProblem(event.file) !== undefined,
      fileNotSent: ({ context }) => context.attachment !== null && context.attachment.url === undefined,
    },
    actions: {
      fill: assign(({ context }, { data }: { data: Data | undefined }) => ({
        data,
        values: config.initial(context, data),
      })),
      showNewPreview: assign((_, loaded: { data: Data | undefined }) => loaded),
      showLoadFailure: assign((_, { error }: Failed) => ({
        loadFailure: loadFailure(config.load?.failure ?? '', error),
      })),
      setValues: assign(({ context }, values: Partial<Values>) => ({
        values: { ...context.values, ...values },
        problems: without(context.problems, ['form', ...Object.keys(values)]),
      })),
      setFile: assign(({ context }, file: File | null) => ({
        attachment: file && { file },
        problems: without(context.problems, ['attachment']),
      })),
      refuseFile: assign(({ context }, file: File | null) => ({
        problems: { ...context.problems, attachment: file ? proofProblem(file) : undefined },
      })),
      showProblems: assign(({ context }) => ({ problems: problemsOf(context) })),
      clearProblems: assign(() => ({ problems: {} })),
      clearProgress: assign({ progress: 0 }),
      showProgress: assign(({ event }) => {
        assertEvent(event, 'upload.progress');
        return { progress: event.fraction };
      }),
      keepUpload: assign(({ context: { attachment } }, url: string) => ({
        attachment: attachment && { ...attachment, url },
      })),
      showUploadFailure: assign(({ context }, { error }: Failed) => ({
        problems: { ...context.problems, attachment: serverMessage(error) ?? config.uploadFailure ?? UPLOAD_FAILED },
      })),
      showFailure: assign(({ context }, { error }: Failed) => ({ problems: refusalOf(context, error) })),
      keepResult: assign((_, reply: { result: Result }) => reply),
      renewKey: assign(({ context }) => ({ key: context.env.api.newKey() })),
      reportStart: ({ context }) => context.env.send({ type: 'write.started' }),
      reportFailure: ({ context }, { error }: Failed) => {
        const message = config.toastsFailure && (serverMessage(error) ?? textFor(context, config.failure));
        if (message) context.env.send({ type: 'toast.show', toast: { kind: 'error', message } });
        reportFailure(context.env, error);
      },
      reportSuccess: ({ context }, { result }: { result: Result }) => {
        reportSuccess(context.env, textFor(context, config.success));
        config.afterwards?.(context, result);
      },
    },
  }).createMachine({
    id: 'form',
    context: ({ input }) => ({
      ...input,
      values: config.initial(input, undefined),
      data: undefined,
      attachment: null,
      key: input.env.api.newKey(),
      problems: {},
      loadFailure: undefined,
      progress: 0,
      result: undefined,
    }),
    initial: 'starting',
    states: {
      starting: { always: [{ guard: 'needsData', target: 'loading' }, { target: 'editing' }] },
      loading: {
        tags: 'loading',
        invoke: {
          id: 'load',
          src: 'load',
          input: ({ context }) => context,
          onDone: { target: 'editing', actions: { type: 'fill', params: ({ event }) => ({ data: event.output }) } },
          onError: { target: 'unavailable', actions: { type: 'showLoadFailure', params: ({ event }) => event } },
        },
        on: { close: 'closed' },
      },
      reloading: {
        tags: 'loading',
        invoke: {
          id: 'reload',
          src: 'load',
          input: ({ context }) => context,
          onDone: {
            target: 'editing',
            actions: { type: 'showNewPreview', params: ({ event }) => ({ data: event.output }) },
          },
          onError: 'editing',
        },
        on: { close: 'closed' },
      },
      unavailable: { on: { retry: 'loading', close: 'closed' } },
      editing: {
        on: {
          change: { actions: { type: 'setValues', params: ({ event }) => event.values } },
          attach: [
            { guard: 'fileUnfit', actions: { type: 'refuseFile', params: ({ event }) => event.file } },
            { actions: { type: 'setFile', params: ({ event }) => event.file } },
          ],
          submit: [
            { guard: 'hasProblems', actions: 'showProblems' },
            { guard: 'fileNotSent', target: 'submitting.uploading' },
            { target: 'submitting.sending' },
          ],
          close: 'closed',
        },
      },
      // Takes nothing from the user but Retry: a second click or Escape cannot repeat or abandon the write.
      submitting: {
        tags: 'writing',
        entry: ['clearProblems', 'reportStart'],
        initial: 'sending',
        states: {
          uploading: {
            entry: 'clearProgress',
            invoke: {
              id: 'upload',
              src: 'upload',
              input: ({ context, self }) => ({ env: context.env, file: context.attachment?.file, report: self.send }),
              onDone: { target: 'sending', actions: { type: 'keepUpload', params: ({ event }) => event.output } },
              onError: {
                target: '#form.editing',
                actions: [
                  { type: 'showUploadFailure', params: ({ event }) => event },
                  { type: 'reportFailure', params: ({ event }) => event },
                ],
              },
            },
            on: { 'upload.progress': { target: '.waiting', actions: 'showProgress' } },
            initial: 'waiting',
            states: {
              waiting: { after: { patience: 'slow' } },
              slow: { tags: 'slow', on: { retry: { target: '#form.submitting.uploading', reenter: true } } },
            },
          },
          sending: {
            invoke: {
              id: 'send',
              src: 'send',
              input: ({ context }) => context,
              onDone: {
                target: '#form.succeeded',
                actions: [
                  { type: 'keepResult', params: ({ event }) => ({ result: event.output }) },
                  { type: 'reportSuccess', params: ({ event }) => ({ result: event.output }) },
                ],
              },
              onError: [
                {
                  guard: { type: 'previewIsStale', params: ({ event }) => event },
                  target: '#form.reloading',
                  actions: REFUSED,
                },
                { target: '#form.editing', actions: REFUSED },
              ],
            },
            initial: 'waiting',
            states: {
              waiting: { after: { patience: 'slow' } },
              slow: { tags: 'slow', on: { retry: { target: '#form.submitting.sending', reenter: true } } },
            },
          },
        },
      },
      succeeded: { always: [{ guard: 'staysOpen', target: 'editing', actions: 'renewKey' }, { target: 'submitted' }] },
      submitted: { type: 'final' },
      closed: { type: 'final' },
    },
  });
}

export type Form<Values extends object, Subject = unknown, Data = never, Result = unknown> = ReturnType<
  typeof form<Values, Subject, Data, Result>
>;
