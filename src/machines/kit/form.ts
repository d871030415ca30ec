import { and, not } from 'xstate';
import { invoking, newsIn, output } from '../env';
import { formSetup, REFUSED, type FormConfig } from './formSetup';
import { deferred, patiently, PROGRESS, unsure } from './writing';

/** Edit, validate, upload, submit. A failure keeps everything that was typed. */
export function form<Values extends object, Subject = unknown, Data = never, Result = unknown>(
  config: FormConfig<Values, Subject, Data, Result>,
) {
  const { kit, context, loadingUntil, newsOf } = formSetup(config);
  const machine = kit.createMachine({
    id: 'form',
    context,
    output: newsIn,
    initial: 'starting',
    states: {
      ...loadingUntil('editing'),
      editing: {
        entry: 'keepDraft',
        on: {
          change: { target: '.filling', actions: [{ type: 'setValues', params: ({ event }) => event }, 'keepDraft'] },
          attach: [
            {
              guard: { type: 'fileUnfit', params: ({ event }) => event.file },
              actions: { type: 'refuseFile', params: ({ event }) => event.file },
            },
            { actions: [{ type: 'setFile', params: ({ event }) => event.file }, 'keepDraft'] },
          ],
          submit: [{ guard: 'hasProblems', actions: 'showProblems' }, { target: 'submitting' }],
          dismiss: [{ guard: 'hasUnsavedWork', actions: 'askToDiscard' }, ABANDON],
          discard: { guard: 'hasUnsavedWork', ...ABANDON },
          close: ABANDON,
        },
        initial: 'filling',
        states: {
          filling: {},
          askingAboutRepeat: {
            on: { submit: { guard: not('hasProblems'), target: '#form.submitting', actions: 'allowRepeat' } },
          },
        },
      },
      // Only Retry is accepted here, so a second click or Escape cannot repeat or abandon the write.
      submitting: {
        tags: 'writing',
        entry: ['clearProblems', 'reportStart'],
        initial: 'choosing',
        states: {
          choosing: {
            always: [
              { guard: 'fileNotSent', target: 'uploading' },
              { guard: 'editsRecord', target: 'rereading' },
              { target: 'sending' },
            ],
          },
          uploading: {
            entry: { type: 'showProgress', params: 0 },
            invoke: {
              id: 'upload',
              src: 'upload',
              input: ({ context, self }) => ({ env: context.env, file: context.attachment?.file, report: self.send }),
              onDone: { target: 'choosing', actions: [{ type: 'keepUpload', params: output }, 'keepDraft'] },
              onError: { target: '#form.editing', actions: ['showUploadFailure', 'reportFailure'] },
            },
            on: PROGRESS,
            ...patiently('#form.submitting.uploading'),
          },
          rereading: {
            invoke: {
              ...invoking('reread'),
              onDone: [
                {
                  guard: { type: 'bothChanged', params: output },
                  target: '#form.editing',
                  actions: [{ type: 'showClashes', params: output }, ...TAKE_STORED, 'reportFailure'],
                },
                { target: 'sending', actions: TAKE_STORED },
              ],
              onError: { target: '#form.editing', actions: ['showReadFailure', 'reportFailure'] },
            },
            ...patiently('#form.submitting.rereading'),
          },
          sending: {
            invoke: {
              ...invoking('send'),
              onDone: { target: '#form.succeeded', actions: 'keepResult' },
              onError: [
                { guard: 'noReply', target: 'unsure' },
                {
                  guard: and(['wasDeferred', 'staysOpen']),
                  target: '#form.loading',
                  actions: ['reportDeferral', 'startAfresh'],
                },
                { guard: 'wasDeferred', target: '#form.deferred' },
                { guard: 'equalsPending', target: '#form.editing.askingAboutRepeat', actions: REFUSED },
                { guard: 'previewIsStale', target: '#form.loading', actions: REFUSED },
                { target: '#form.editing', actions: REFUSED },
              ],
            },
            ...patiently('#form.submitting.sending'),
          },
          unsure: unsure({
            // Sent again with its key, it records nothing and gets the reply that was lost.
            saved: { target: '#form.submitting.sending' },
            notSaved: { target: '#form.editing', actions: ['showNotSaved', 'reportEnd'] },
            postponed: [
              { guard: 'keepsDrafts', target: '#form.closed', actions: 'reportEnd' },
              { target: '#form.editing', actions: ['showNotSure', 'reportEnd'] },
            ],
          }),
        },
      },
      succeeded: {
        always: [
          // Load the record again, since what the server saved may differ from what was typed.
          { guard: 'staysOpen', target: 'loading', actions: ['reportSuccess', 'startAfresh'] },
          { target: 'submitted' },
        ],
      },
      submitted: { entry: 'dropDraft', type: 'final', output: newsOf },
      deferred: { entry: 'dropDraft', type: 'final', output: deferred },
      closed: { type: 'final' },
    },
  });
  return Object.assign(machine, { isOffered: config.isOffered, drafts: config.drafts });
}

const ABANDON = { target: 'closed', actions: 'dropDraft' } as const;

const TAKE_STORED = [
  { type: 'rekeyIfChanged', params: output },
  { type: 'fill', params: output },
] as const;

export type Form<Values extends object, Subject = unknown, Data = never, Result = unknown> = ReturnType<
  typeof form<Values, Subject, Data, Result>
>;
