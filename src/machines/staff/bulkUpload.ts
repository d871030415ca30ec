import { and, assign, fromPromise, setup } from 'xstate';
import type { ReadSheet } from '../../api/sheets';
import type { SheetRow } from '../../contract/sheets';
import { causeOfWrite, fieldsOf, NOT_SURE, serverMessage } from '../../domain/failure';
import { LIMITS, SHEET_TOO_LARGE } from '../../domain/limits';
import { mustExist } from '../../domain/mustExist';
import type { PageParams } from '../../domain/pages';
import { isSkipped, isUsable, textOf, withRows } from '../../domain/preview';
import { SHEETS, type SheetType } from '../../domain/sheets';
import { errorIn, invoking, output, tellApp, toast, type Opened } from '../env';
import {
  askByKey,
  deferred,
  DELAYS,
  DOUBTS,
  NOT_SAVED,
  patiently,
  reporting,
  succeeded,
  unsure,
  wasDeferred,
  type UploadProgress,
  type WriteTag,
} from '../kit/writing';
import { leftUnsureBy, lockedOf, NO_ROWS, pageOf, repeatsOf, serverChecks, skippedOf, usableOf } from './uploadPreview';
import { touchedByBookingLate, touchedByCorrection, typesFor, type EditedCell, type Upload } from './uploadPreview';

type Event =
  | { type: 'type.choose'; sheet: SheetType }
  | { type: 'file.drop'; file: File }
  | { type: 'row.delete'; row: number }
  | { type: 'cell.edit'; row: number; column: string }
  | { type: 'cell.change'; text: string }
  | { type: 'template.download' | 'skipped.review' | 'skipped.download' | 'locked.bookLate' | 'cell.save' }
  | { type: 'problems.toggle' | 'page.next' | 'page.previous' | 'repeats.skip' | 'repeats.pay' }
  | { type: 'submit' | 'retry' | 'postpone' | 'cancel' | 'startOver' | 'discard' }
  | UploadProgress;

const showing = (fallback: string) => ({ type: 'showFailure', params: fallback }) as const;
const saying = (message: string) => ({ type: 'say', params: message }) as const;
const REFUSED = ['showRefusal', 'reportFailure'] as const;
const AFTERWARDS = {
  'skipped.review': { guard: 'hasSkipped', target: 'previewing', actions: 'keepSkipped' },
  startOver: '#choosingType',
} as const;

/** Choose a type, send a file, then correct and submit its rows. Nothing is saved before the last step. */
export const bulkUpload = setup({
  types: {} as { input: Opened<PageParams>; context: Upload; events: Event; tags: WriteTag },
  actors: {
    askByKey,
    fetchTemplate: fromPromise<void, Upload>(({ input, signal }) => input.env.api.sheets.template(input.type, signal)),
    read: fromPromise<ReadSheet, Upload & { report: (event: UploadProgress) => void }>(({ input, signal }) =>
      input.env.api.sheets.read(input.type, mustExist(input.file), {
        signal,
        onProgress: (fraction) => input.report({ type: 'upload.progress', fraction }),
      }),
    ),
    check: fromPromise<SheetRow[], Upload>(({ input: { env, type, sent }, signal }) =>
      env.api.sheets.check(type, sent, signal),
    ),
    fetchSkipped: fromPromise<void, Upload>(({ input, signal }) =>
      input.env.api.sheets.saveSkipped(input.type, skippedOf(input), signal),
    ),
    send: fromPromise<unknown, Upload>(({ input: { env, type, sent, key } }) => env.api.sheets.submit(type, sent, key)),
  },
  delays: DELAYS,
  guards: {
    mayUpload: ({ context }, type: SheetType) => typesFor(context.env).includes(type),
    tooLarge: (_, file: File) => file.size > LIMITS.sheetBytes,
    foundUsable: (_, { rows }: ReadSheet) => rows.some(isUsable),
    hasSkipped: ({ context }) => context.rows.some(isSkipped),
    hasLocked: ({ context }) => lockedOf(context).length > 0,
    serverChecks: ({ context }) => serverChecks(context),
    hasNext: ({ context }) => pageOf(context).page < pageOf(context).lastPage,
    hasPrevious: ({ context }) => pageOf(context).page > 1,
    bearsOnOthers: ({ context }, row: number) => serverChecks(context) && leftUnsureBy(context, row).length > 0,
    isCorrected: ({ context }) => context.isCorrected,
    noneUsable: ({ context }) => !context.rows.some(isUsable),
    hasRepeats: ({ context }) => repeatsOf(context).length > 0,
    hasOthers: ({ context }) => usableOf(context).length > repeatsOf(context).length,
    wasDeferred,
    ...DOUBTS,
    // The books have changed since the rows were checked.
    rowsRefused: ({ context, event }) => serverChecks(context) && fieldsOf(errorIn(event)).length > 0,
  },
  actions: {
    setType: assign((_, type: SheetType) => ({ type })),
    forgetRows: assign(({ context }) => ({ ...NO_ROWS, key: context.env.api.newKey() })),
    takeFile: assign((_, file: File) => ({ file, progress: 0 })),
    showProgress: assign((_, progress: number) => ({ progress })),
    keepRows: assign((_, { rows, note }: ReadSheet) => ({ rows, note })),
    keepSkipped: assign(({ context }) => ({ ...NO_ROWS, rows: skippedOf(context), key: context.env.api.newKey() })),
    toggleProblems: assign(({ context }) => ({ onlyProblems: !context.onlyProblems, page: 1 })),
    turn: assign(({ context }, by: 1 | -1) => ({ page: pageOf(context).page + by })),
    deleteRow: assign(({ context }, number: number) => ({
      rows: context.rows.filter(({ row }) => row !== number),
      sent: leftUnsureBy(context, number),
      isCorrected: true,
    })),
    openCell: assign(({ context }, { row, column }: Omit<EditedCell, 'text'>) => ({
      cell: { row, column, text: textOf(mustExist(context.rows.find((each) => each.row === row)), column) },
    })),
    changeCell: assign(({ context: { cell } }, text: string) => ({ cell: cell && { ...cell, text } })),
    closeCell: assign({ cell: undefined }),
    takeCorrection: assign(({ context }) => ({ sent: touchedByCorrection(context), isCorrected: true })),
    takeLockedAsLate: assign(({ context }) => ({ sent: touchedByBookingLate(context), isCorrected: true })),
    takeEveryRow: assign(({ context }) => ({ sent: context.rows })),
    takeUsable: assign(({ context }) => ({ sent: usableOf(context) })),
    takeAllButRepeats: assign(({ context }) => ({ sent: usableOf(context).filter((row) => !row.repeats) })),
    showVerdicts: assign(({ context }, rows: SheetRow[]) => ({ rows: withRows(context.rows, rows) })),
    showFailure: assign(({ event }, fallback: string) => ({ failure: serverMessage(errorIn(event)) ?? fallback })),
    showRefusal: assign(({ event }) => ({
      failure: causeOfWrite(errorIn(event)) ?? 'An error occurred during final submission.',
    })),
    say: assign((_, failure: string) => ({ failure })),
    clearFailure: assign({ failure: undefined }),
    reportParsed: tellApp(({ context }) =>
      toast('success', `File parsed! Please review the ${usableOf(context).length} valid records below.`),
    ),
    reportRemoved: tellApp(() => toast('success', 'Row removed from preview.')),
    reportSuccess: tellApp(({ context }) =>
      succeeded(`${SHEETS[context.type].title} have been submitted successfully!`),
    ),
    reportDeferral: tellApp<Upload, Event, undefined>(deferred),
    askToDiscard: tellApp({ type: 'discard.ask' }),
    ...reporting<Upload, Event>(),
  },
}).createMachine({
  id: 'bulkUpload',
  context: ({ input }) => ({ ...input, ...NO_ROWS, type: 'members', progress: 0, key: '' }),
  initial: 'choosingType',
  states: {
    choosingType: {
      description: 'Step 1. The officer says what the sheet holds.',
      id: 'choosingType',
      entry: ['forgetRows', 'clearFailure'],
      on: {
        'type.choose': {
          guard: { type: 'mayUpload', params: ({ event }) => event.sheet },
          target: 'uploading',
          actions: { type: 'setType', params: ({ event }) => event.sheet },
        },
      },
    },
    uploading: {
      description: 'Step 2. The file goes to the server.',
      initial: 'choosingFile',
      states: {
        choosingFile: {
          description: 'The officer drops a file.',
          on: {
            'file.drop': [
              {
                guard: { type: 'tooLarge', params: ({ event }) => event.file },
                actions: ['forgetRows', showing(SHEET_TOO_LARGE)],
              },
              {
                target: 'reading',
                actions: ['forgetRows', 'clearFailure', { type: 'takeFile', params: ({ event }) => event.file }],
              },
            ],
            'skipped.review': { guard: 'hasSkipped', target: '#previewing', actions: 'clearFailure' },
            startOver: '#choosingType',
          },
          initial: 'idle',
          states: {
            idle: {
              description: 'A template is offered.',
              on: { 'template.download': { target: 'fetchingTemplate', actions: 'clearFailure' } },
            },
            fetchingTemplate: {
              description: 'The template is downloaded.',
              invoke: {
                ...invoking('fetchTemplate'),
                onDone: 'idle',
                onError: { target: 'idle', actions: showing('Could not download the template file.') },
              },
            },
          },
        },
        reading: {
          description: 'The server reads the file.',
          invoke: {
            id: 'read',
            src: 'read',
            input: ({ context, self }) => ({ ...context, report: self.send }),
            onDone: [
              {
                guard: { type: 'foundUsable', params: output },
                target: '#previewing',
                actions: [{ type: 'keepRows', params: output }, 'reportParsed'],
              },
              {
                target: 'choosingFile',
                actions: [
                  { type: 'keepRows', params: output },
                  showing('No valid records were found in the uploaded file.'),
                ],
              },
            ],
            onError: { target: 'choosingFile', actions: showing('File upload failed.') },
          },
          on: {
            'upload.progress': { actions: { type: 'showProgress', params: ({ event }) => event.fraction } },
            cancel: 'choosingFile',
          },
        },
      },
    },
    reviewing: {
      description: 'Step 3. The rows are previewed and submitted.',
      initial: 'previewing',
      states: {
        previewing: {
          description: 'The rows are shown, with their problems.',
          id: 'previewing',
          on: {
            startOver: [{ guard: 'isCorrected', actions: 'askToDiscard' }, { target: '#choosingType' }],
            discard: { guard: 'isCorrected', target: '#choosingType' },
          },
          initial: 'browsing',
          states: {
            browsing: {
              description: 'Rows can be corrected, deleted or submitted.',
              on: {
                'problems.toggle': { actions: 'toggleProblems' },
                'page.next': { guard: 'hasNext', actions: { type: 'turn', params: 1 } },
                'page.previous': { guard: 'hasPrevious', actions: { type: 'turn', params: -1 } },
                'row.delete': [
                  {
                    guard: { type: 'bearsOnOthers', params: ({ event }) => event.row },
                    target: 'checking',
                    actions: [{ type: 'deleteRow', params: ({ event }) => event.row }, 'reportRemoved'],
                  },
                  { actions: [{ type: 'deleteRow', params: ({ event }) => event.row }, 'reportRemoved'] },
                ],
                'cell.edit': {
                  guard: 'serverChecks',
                  target: 'correcting',
                  actions: { type: 'openCell', params: ({ event }) => event },
                },
                'locked.bookLate': { guard: 'hasLocked', target: 'checking', actions: 'takeLockedAsLate' },
                'skipped.download': { guard: and(['serverChecks', 'hasSkipped']), target: 'fetchingSkipped' },
                submit: [
                  { guard: 'noneUsable', actions: showing('There are no valid records to submit.') },
                  { guard: 'hasRepeats', target: 'askingAboutRepeats' },
                  { target: '#submitting', actions: 'takeUsable' },
                ],
              },
              exit: 'clearFailure',
            },
            correcting: {
              description: 'One cell is being retyped.',
              on: {
                'cell.change': { actions: { type: 'changeCell', params: ({ event }) => event.text } },
                'cell.save': { target: 'checkingCorrection', actions: 'takeCorrection' },
                cancel: { target: 'browsing', actions: 'closeCell' },
              },
              exit: 'clearFailure',
            },
            checkingCorrection: {
              description: 'The server checks the corrected row.',
              invoke: {
                ...invoking('check'),
                onDone: { target: 'browsing', actions: [{ type: 'showVerdicts', params: output }, 'closeCell'] },
                onError: {
                  target: 'correcting',
                  actions: showing('Could not check the correction. Please try again.'),
                },
              },
            },
            checking: {
              description: 'The server checks the rows again.',
              invoke: {
                ...invoking('check'),
                onDone: { target: 'browsing', actions: { type: 'showVerdicts', params: output } },
                onError: { target: 'browsing', actions: showing('Could not check the rows again.') },
              },
            },
            fetchingSkipped: {
              description: 'The skipped rows are downloaded.',
              invoke: {
                ...invoking('fetchSkipped'),
                onDone: 'browsing',
                onError: { target: 'browsing', actions: showing('Could not download the skipped rows.') },
              },
            },
            askingAboutRepeats: {
              description: 'Some rows were uploaded before. Are they new payments?',
              on: {
                'repeats.skip': { guard: 'hasOthers', target: '#submitting', actions: 'takeAllButRepeats' },
                'repeats.pay': { target: '#submitting', actions: 'takeUsable' },
                cancel: 'browsing',
              },
            },
          },
        },
        submitting: {
          description: 'The rows are with the server. This cannot be repeated or abandoned.',
          id: 'submitting',
          tags: 'writing',
          entry: 'reportStart',
          invoke: {
            ...invoking('send'),
            onDone: { target: 'submitted', actions: 'reportSuccess' },
            onError: [
              { guard: 'noReply', target: 'unsure' },
              { guard: 'wasDeferred', target: 'deferred', actions: 'reportDeferral' },
              { guard: 'rowsRefused', target: 'previewing.checking', actions: [...REFUSED, 'takeEveryRow'] },
              { target: 'previewing', actions: REFUSED },
            ],
          },
          ...patiently('#submitting'),
        },
        unsure: unsure({
          // Sent again with their key, the rows record nothing and get the reply that was lost.
          saved: { target: '#submitting' },
          notSaved: { target: '#previewing', actions: [saying(NOT_SAVED), 'reportEnd'] },
          postponed: { target: 'previewing', actions: [saying(NOT_SURE), 'reportEnd'] },
        }),
        submitted: { description: 'The usable rows are saved.', on: AFTERWARDS },
        deferred: { description: 'Under dual control, new members wait for a second officer.', on: AFTERWARDS },
      },
    },
  },
});
