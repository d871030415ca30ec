import { and, assertEvent, assign, fromPromise, setup } from 'xstate';
import {
  fieldsOf,
  loadFailure,
  ServerError,
  serverMessage,
  statusOf,
  type Failed,
  type LoadFailure,
} from '../../domain/failure';
import { proofProblem } from '../../domain/limits';
import type { Opened } from '../env';
import { differs, merge, type Edits } from './merge';
import { PATIENCE, reportFailure, reportSuccess, UPLOAD_FAILED, uploadFile, type UploadProgress } from './writing';

/** A message for each field at fault. `attachment` stands for the file, and `form` for the form as a whole. */
export type Problems<Values> = Partial<Record<keyof Values | 'attachment' | 'form', string>>;

export interface Filled<Values, Subject, Data> extends Opened<Subject> {
  values: Values;
  /** What `load` gave, or the record as it was read just before saving. */
  data: Data | undefined;
  /** `url` is set once the file is uploaded, so that it is not uploaded twice. */
  attachment: { file: File; url?: string } | null;
  /** The idempotency key, kept until the form succeeds. */
  key: string;
}

export interface FormConfig<Values, Subject, Data, Result> {
  /** What the form needs before it can be filled. */
  load?: {
    run(opened: Opened<Subject>, signal: AbortSignal): Promise<Data>;
    failure: string;
    /** The data holds figures to confirm, and is loaded again if the server says that they have changed. */
    isPreview?: boolean;
  };
  /**
   * For a form that edits a stored record. The record is read again just before saving, and `submit` gets it as `data`,
   * with `values` in which only the fields that the user changed differ from it.
   */
  record?: {
    read(opened: Opened<Subject>, signal: AbortSignal): Promise<Data>;
    /** False while the form is creating a record, so there is none to read. */
    exists?(subject: Subject): boolean;
    /** Names a field's section. Fields of one section, such as a bank account, make sense only together. */
    sectionOf?: (name: string) => string;
  };
  initial(opened: Opened<Subject>, data: Data | undefined): Values;
  validate?(form: Filled<Values, Subject, Data>): Problems<Values>;
  submit(form: Filled<Values, Subject, Data>): Promise<Result>;
  /** Shown where the server sends no message. */
  failure: string | ((subject: Subject) => string);
  /** Shows the failure as a toast too. */
  toastsFailure?: boolean;
  uploadFailure?: string;
  /** After success the form can be filled in and submitted again. */
  staysOpen?: boolean;
  /** The toast after success. */
  success?: string | ((subject: Subject, result: Result) => string);
  afterwards?(opened: Opened<Subject>, result: Result): void;
}

interface Context<Values, Subject, Data, Result> extends Filled<Values, Subject, Data>, Edits<Values> {
  problems: Problems<Values>;
  loadFailure: LoadFailure | undefined;
  /** The upload's progress, from 0 to 1. */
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

interface Loaded<Data> {
  data: Data | undefined;
}

const BOTH_CHANGED = 'Nothing was saved, because these details were changed after you opened them.';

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
  const failureFor = ({ subject }: Form): string =>
    typeof config.failure === 'function' ? config.failure(subject) : config.failure;
  const mergedWith = (filled: Form, data: Data | undefined) =>
    merge(filled, config.initial(filled, data), config.record?.sectionOf);

  function filledFrom(opened: Opened<Subject>, data: Data | undefined): Edits<Values> & Pick<Form, 'data'> {
    const values = config.initial(opened, data);
    return { data, values, before: values, touched: [] };
  }

  /** The server's message about a field is shown beside that field. Any other is shown above the buttons. */
  function refusalOf(filled: Form, error: unknown): Problems<Values> {
    const fields = fieldsOf(error);
    if (fields.length > 0 && fields.every(({ path }) => path in filled.values)) {
      return Object.fromEntries(fields.map(({ path, message }) => [path, message])) as Problems<Values>;
    }
    return { form: serverMessage(error) ?? failureFor(filled) } as Problems<Values>;
  }

  return setup({
    types: { input: {} as Opened<Subject>, context: {} as Form, events: {} as Event<Values> },
    actors: {
      load: fromPromise<Data | undefined, Form>(async ({ input, signal }) => config.load?.run(input, signal)),
      reread: fromPromise<Data | undefined, Form>(async ({ input, signal }) => config.record?.read(input, signal)),
      upload: uploadFile,
      send: fromPromise<Result, Form>(({ input }) => config.submit(input)),
    },
    delays: { patience: PATIENCE },
    guards: {
      needsData: () => config.load !== undefined,
      previewIsStale: (_, { error }: Failed) => config.load?.isPreview === true && statusOf(error) === 409,
      staysOpen: () => config.staysOpen === true,
      editsRecord: ({ context }) => config.record !== undefined && (config.record.exists?.(context.subject) ?? true),
      bothChanged: ({ context }, { data }: Loaded<Data>) => Object.keys(mergedWith(context, data).clashes).length > 0,
      hasProblems: ({ context }) => Object.values(problemsOf(context)).some(Boolean),
      fileUnfit: ({ event }) =>
        event.type === 'attach' && event.file !== null && proofProblem(event.file) !== undefined,
      fileNotSent: ({ context }) => context.attachment !== null && context.attachment.url === undefined,
    },
    actions: {
      fill: assign(({ context }, { data }: Loaded<Data>) => filledFrom(context, data)),
      showNewPreview: assign((_, loaded: Loaded<Data>) => loaded),
      showClashes: assign(({ context }, { data }: Loaded<Data>) => ({
        problems: { ...mergedWith(context, data).clashes, form: BOTH_CHANGED } as Problems<Values>,
      })),
      takeStored: assign(({ context }, { data }: Loaded<Data>) => {
        const before = config.initial(context, data);
        const hasMoved = (Object.keys(before) as (keyof Values)[]).some((name) =>
          differs(before[name], context.before[name]),
        );
        // If the record has changed, so has the request, which then needs a new idempotency key.
        const key = hasMoved ? context.env.api.newKey() : context.key;
        return { data, before, key, values: mergedWith(context, data).values };
      }),
      showLoadFailure: assign((_, { error }: Failed) => ({
        loadFailure: loadFailure(config.load?.failure ?? '', error),
      })),
      setValues: assign(({ context }, values: Partial<Values>) => ({
        values: { ...context.values, ...values },
        touched: [...new Set([...context.touched, ...Object.keys(values)])],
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
        const message = config.toastsFailure && (serverMessage(error) ?? failureFor(context));
        if (message) context.env.send({ type: 'toast.show', toast: { kind: 'error', message } });
        reportFailure(context.env, error);
      },
      reportClash: ({ context }) => reportFailure(context.env, new ServerError(409)),
      reportSuccess: ({ context }, { result }: { result: Result }) => {
        const { success } = config;
        reportSuccess(context.env, typeof success === 'function' ? success(context.subject, result) : success);
        config.afterwards?.(context, result);
      },
    },
  }).createMachine({
    id: 'form',
    context: ({ input }) => ({
      ...input,
      ...filledFrom(input, undefined),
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
            { guard: 'editsRecord', target: 'submitting.rereading' },
            { target: 'submitting.sending' },
          ],
          close: 'closed',
        },
      },
      // Only Retry is accepted here, so a second click or Escape cannot repeat or abandon the write.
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
              onDone: [
                {
                  guard: 'editsRecord',
                  target: 'rereading',
                  actions: { type: 'keepUpload', params: ({ event }) => event.output },
                },
                { target: 'sending', actions: { type: 'keepUpload', params: ({ event }) => event.output } },
              ],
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
          rereading: {
            invoke: {
              id: 'reread',
              src: 'reread',
              input: ({ context }) => context,
              onDone: [
                {
                  guard: { type: 'bothChanged', params: ({ event }) => ({ data: event.output }) },
                  target: '#form.editing',
                  actions: [
                    { type: 'showClashes', params: ({ event }) => ({ data: event.output }) },
                    { type: 'takeStored', params: ({ event }) => ({ data: event.output }) },
                    'reportClash',
                  ],
                },
                { target: 'sending', actions: { type: 'takeStored', params: ({ event }) => ({ data: event.output }) } },
              ],
              onError: { target: '#form.editing', actions: REFUSED },
            },
            initial: 'waiting',
            states: {
              waiting: { after: { patience: 'slow' } },
              slow: { tags: 'slow', on: { retry: { target: '#form.submitting.rereading', reenter: true } } },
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
      succeeded: {
        always: [
          // Load the record again, since what the server saved may differ from what was typed.
          { guard: and(['staysOpen', 'editsRecord']), target: 'loading', actions: 'renewKey' },
          { guard: 'staysOpen', target: 'editing', actions: 'renewKey' },
          { target: 'submitted' },
        ],
      },
      submitted: { type: 'final' },
      closed: { type: 'final' },
    },
  });
}

export type Form<Values extends object, Subject = unknown, Data = never, Result = unknown> = ReturnType<
  typeof form<Values, Subject, Data, Result>
>;
