// The actors, guards and actions from which the charts of a form and of a confirmation are made.
import { assign, fromPromise, setup } from 'xstate';
import {
  causeOf,
  causeOfWrite,
  fieldsOf,
  loadFailure,
  NOT_SURE,
  serverMessage,
  statusOf,
  type LoadFailure,
} from '../../domain/failure';
import { proofProblem } from '../../domain/limits';
import { errorIn, invoking, output, tellApp, type News, type Opened } from '../env';
import type { Drafts } from './drafts';
import { differing, merge, type Edits } from './merge';
import {
  allowRepeat,
  askByKey,
  deferred,
  DELAYS,
  DOUBTS,
  equalsPending,
  NOT_SAVED,
  reporting,
  succeeded,
  UPLOAD_FAILED,
  uploadFile,
  wasDeferred,
  type UploadProgress,
  type WriteTag,
} from './writing';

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
  /** Whether a screen lets this viewer open it. */
  isOffered?: (opened: Opened<Subject>) => boolean;
  /** What the form needs before it can be filled. A preview is loaded again if the server says that it has changed. */
  load?: { run(opened: Opened<Subject>, signal: AbortSignal): Promise<Data>; failure: string; isPreview?: boolean };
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
  /** For a money form, which is kept on the device as it is filled. */
  drafts?: Drafts<Subject, object>;
  initial(opened: Opened<Subject>, data: Data | undefined): Values;
  validate?(form: Filled<Values, Subject, Data>): Problems<Values>;
  submit(form: Filled<Values, Subject, Data>): Promise<Result>;
  /** Shown where the server sends no message. */
  failure: string | ((subject: Subject) => string);
  /** Shows the failure as a toast too. */
  toastsFailure?: boolean;
  uploadFailure?: string;
  /** After success a form loads again, and a confirmation shows its result. */
  staysOpen?: boolean;
  /** The toast after success. */
  success?: string | ((subject: Subject, result: Result) => string);
  /** What the root actor is told of a success, before and after it reloads the screen. */
  beforeReload?(result: Result): News;
  afterwards?(result: Result): News;
}

export interface FormContext<Values, Subject, Data, Result> extends Filled<Values, Subject, Data>, Edits<Values> {
  problems: Problems<Values>;
  loadFailure?: LoadFailure;
  /** The upload's progress, from 0 to 1. */
  progress: number;
  result?: Result;
  /** It opened with what had been entered before. */
  isResumed: boolean;
}

/** Cancel sends `close`. Escape, the cross and Back send `dismiss`, which asks before it loses anything. */
type Event<Values> =
  | { type: 'change'; values: Partial<Values> }
  | { type: 'attach'; file: File | null }
  | { type: 'submit' | 'retry' | 'reload' | 'postpone' | 'close' | 'dismiss' | 'discard' }
  | UploadProgress;

export const without = <Values>(problems: Problems<Values>, names: string[]): Problems<Values> =>
  Object.fromEntries(Object.entries(problems).filter(([name]) => !names.includes(name))) as Problems<Values>;

const BOTH_CHANGED = 'Nothing was saved, because these details were changed after you opened them.';

export const REFUSED = ['showFailure', 'reportFailure'] as const;

export function formSetup<Values extends object, Subject, Data, Result>(
  config: FormConfig<Values, Subject, Data, Result>,
) {
  type Form = FormContext<Values, Subject, Data, Result>;
  type Loaded = { data: Data | undefined };
  const { load, record, drafts, failure, success } = config;
  const problemsOf = (filled: Form): Problems<Values> => config.validate?.(filled) ?? {};
  const mergedWith = (filled: Form, { data }: Loaded) => merge(filled, config.initial(filled, data), record?.sectionOf);
  const messageOf = ({ env, subject }: Form, error: unknown, cause = env.viewer ? causeOfWrite : causeOf): string =>
    cause(error) ?? (typeof failure === 'function' ? failure(subject) : failure);

  /** The server's message about a field is shown beside that field. Any other is shown above the buttons. */
  function refusalOf(filled: Form, error: unknown): Problems<Values> {
    const fields = fieldsOf(error).map(({ path, message }) => [path, message] as const);
    const areOwn = fields.length > 0 && fields.every(([path]) => path in filled.values);
    return (areOwn ? Object.fromEntries(fields) : { form: messageOf(filled, error) }) as Problems<Values>;
  }

  const sayingOnly = (form: string) => ({ problems: { form } as Problems<Values> });

  const newsOf = ({ context: { subject, result } }: { context: Form }): News => [
    config.beforeReload?.(result as Result),
    succeeded(typeof success === 'function' ? success(subject, result as Result) : success),
    config.afterwards?.(result as Result),
  ];

  const kit = setup({
    types: {} as { input: Opened<Subject>; context: Form; events: Event<Values>; tags: WriteTag; output: News },
    actors: {
      load: fromPromise<Loaded, Form>(async ({ input, signal }) => ({ data: await load?.run(input, signal) })),
      reread: fromPromise<Loaded, Form>(async ({ input, signal }) => ({ data: await record?.read(input, signal) })),
      upload: uploadFile,
      askByKey,
      send: fromPromise<Result, Form>(({ input }) => config.submit(input)),
    },
    delays: DELAYS,
    guards: {
      needsData: () => load !== undefined,
      previewIsStale: ({ event }) => load?.isPreview === true && statusOf(errorIn(event)) === 409,
      wasDeferred,
      equalsPending,
      ...DOUBTS,
      keepsDrafts: () => drafts !== undefined,
      staysOpen: () => config.staysOpen === true,
      editsRecord: ({ context }) => record !== undefined && (record.exists?.(context.subject) ?? true),
      bothChanged: ({ context }, stored: Loaded) => Object.keys(mergedWith(context, stored).clashes).length > 0,
      hasProblems: ({ context }) => Object.values(problemsOf(context)).some(Boolean),
      fileUnfit: (_, file: File | null) => file !== null && proofProblem(file) !== undefined,
      fileNotSent: ({ context }) => context.attachment !== null && context.attachment.url === undefined,
      // A visitor's sign-in is not work, and nor is a form's choice of tab.
      hasUnsavedWork: ({ context: { env, attachment, before, values } }) =>
        env.viewer !== null && (attachment !== null || differing(before, values).some((name) => name !== 'tab')),
    },
    actions: {
      ...reporting<Form, Event<Values>>((filled, error) => config.toastsFailure && messageOf(filled, error)),
      reportSuccess: tellApp(newsOf),
      reportDeferral: tellApp<Form, Event<Values>, undefined>(deferred),
      allowRepeat,
      keepDraft({ context: form }) {
        const entered = Object.fromEntries(Object.entries(form.values).filter(([name]) => form.touched.includes(name)));
        drafts?.keep(form, { key: form.key, entered, files: form.attachment ? [form.attachment] : [] });
      },
      dropDraft: ({ context: form }) => drafts?.drop(form),
      askToDiscard: tellApp({ type: 'discard.ask' }),
      fill: assign(({ context }, loaded: Loaded) => ({
        ...loaded,
        before: config.initial(context, loaded.data),
        values: mergedWith(context, loaded).values,
      })),
      showClashes: assign(({ context }, stored: Loaded) => ({
        problems: { ...mergedWith(context, stored).clashes, form: BOTH_CHANGED } as Problems<Values>,
      })),
      // If the record has changed, so has the request, which then needs a new idempotency key.
      rekeyIfChanged: assign(({ context }, { data }: Loaded) =>
        differing(context.before, config.initial(context, data)).length > 0 ? { key: context.env.api.newKey() } : {},
      ),
      showLoadFailure: assign(({ event }) => ({ loadFailure: loadFailure(load?.failure ?? '', errorIn(event)) })),
      setValues: assign(({ context }, { values }: { values: Partial<Values> }) => ({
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
      showProgress: assign((_, progress: number) => ({ progress })),
      keepUpload: assign(({ context: { attachment: sent } }, url: string) => ({
        attachment: sent && { ...sent, url },
      })),
      showUploadFailure: assign(({ event }) => ({
        problems: {
          attachment: serverMessage(errorIn(event)) ?? config.uploadFailure ?? UPLOAD_FAILED,
        } as Problems<Values>,
      })),
      showFailure: assign(({ context, event }) => ({ problems: refusalOf(context, errorIn(event)) })),
      showReadFailure: assign(({ context, event }) => sayingOnly(messageOf(context, errorIn(event), causeOf))),
      showNotSaved: assign(() => sayingOnly(NOT_SAVED)),
      showNotSure: assign(() => sayingOnly(`${NOT_SURE} If you send it again as it is, it is recorded only once.`)),
      keepResult: assign(({ event }) => ({ result: (event as { output?: Result }).output })),
      startAfresh: assign(({ context }) => ({ key: context.env.api.newKey(), touched: [], attachment: null })),
    },
  });

  function context({ input }: { input: Opened<Subject> }): Form {
    const values = config.initial(input, undefined);
    const draft = drafts?.recall(input);
    // A field that an upgrade has removed or changed starts afresh.
    const entered = Object.entries(draft?.entered ?? {}).filter(
      ([name, value]) => typeof value === typeof values[name as keyof Values],
    );
    const { file, url } = draft?.files[0] ?? { file: null };
    return {
      ...input,
      data: undefined,
      before: values,
      values: { ...values, ...Object.fromEntries(entered) },
      touched: entered.map(([name]) => name),
      attachment: file && { file, url },
      problems: {},
      progress: 0,
      isResumed: draft !== undefined,
      key: draft?.key ?? input.env.api.newKey(),
    };
  }

  /** The states before `ready`, in which the user can act. */
  const loadingUntil = (ready: string) => ({
    starting: kit.createStateConfig({ always: [{ guard: 'needsData', target: 'loading' }, { target: ready }] }),
    loading: kit.createStateConfig({
      invoke: {
        ...invoking('load'),
        onDone: { target: ready, actions: { type: 'fill', params: output } },
        onError: { target: 'unavailable', actions: 'showLoadFailure' },
      },
      on: { close: 'closed', dismiss: 'closed' },
    }),
    unavailable: { on: { retry: 'loading', reload: 'loading', close: 'closed', dismiss: 'closed' } },
  });

  return { kit, context, loadingUntil, newsOf };
}
