import { and, assign, fromPromise, setup } from 'xstate';
import type { ReadSheet } from '../../api/sheets';
import type { SheetRow } from '../../contract/sheets';
import { fieldsOf, serverMessage, type Failed } from '../../domain/failure';
import { LIMITS, SHEET_TOO_LARGE } from '../../domain/limits';
import { mustExist } from '../../domain/mustExist';
import type { PageParams } from '../../domain/pages';
import { isSkipped, isUsable, textOf, withRows } from '../../domain/preview';
import { SHEETS, type SheetType } from '../../domain/sheets';
import type { Opened } from '../env';
import { PATIENCE, reportFailure, reportSuccess, type UploadProgress } from '../kit/writing';
import {
  leftUnsureBy,
  lockedOf,
  NO_ROWS,
  pageOf,
  repeatsOf,
  skippedOf,
  touchedByBookingLate,
  touchedByCorrection,
  typesFor,
  usableOf,
  type EditedCell,
  type Upload,
} from './uploadPreview';

type Event =
  | { type: 'type.choose'; sheet: SheetType }
  | { type: 'template.download' }
  | { type: 'file.drop'; file: File }
  | { type: 'skipped.review' }
  | { type: 'skipped.download' }
  | { type: 'locked.bookLate' }
  | { type: 'problems.toggle' }
  | { type: 'page.next' }
  | { type: 'page.previous' }
  | { type: 'row.delete'; row: number }
  | { type: 'cell.edit'; row: number; column: string }
  | { type: 'cell.change'; text: string }
  | { type: 'cell.save' }
  | { type: 'submit' }
  | { type: 'repeats.skip' }
  | { type: 'repeats.pay' }
  | { type: 'retry' }
  | { type: 'cancel' }
  | { type: 'startOver' }
  | UploadProgress;

const SUBMISSION_FAILED = 'An error occurred during final submission.';

const say = ({ env }: Upload, message: string): void =>
  env.send({ type: 'toast.show', toast: { kind: 'success', message } });

/** Choose a type, send a file, then correct and submit its rows. Nothing is saved before the last step. */
export const bulkUpload = setup({
  types: { input: {} as Opened<PageParams>, context: {} as Upload, events: {} as Event },
  actors: {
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
  delays: { patience: PATIENCE },
  guards: {
    mayUpload: ({ context }, type: SheetType) => typesFor(context.env).includes(type),
    tooLarge: (_, file: File) => file.size > LIMITS.sheetBytes,
    foundUsable: (_, { rows }: ReadSheet) => rows.some(isUsable),
    hasSkipped: ({ context }) => context.rows.some(isSkipped),
    hasLocked: ({ context }) => lockedOf(context).length > 0,
    serverChecks: ({ context }) => context.env.api.offers('sheet-checks'),
    hasNext: ({ context }) => pageOf(context).page < pageOf(context).lastPage,
    hasPrevious: ({ context }) => pageOf(context).page > 1,
    bearsOnOthers: ({ context }, row: number) =>
      context.env.api.offers('sheet-checks') && leftUnsureBy(context, row).length > 0,
    isCorrecting: ({ context }) => context.cell !== undefined,
    noneUsable: ({ context }) => !context.rows.some(isUsable),
    hasRepeats: ({ context }) => repeatsOf(context).length > 0,
    hasOthers: ({ context }) => usableOf(context).length > repeatsOf(context).length,
    // The books have changed since the rows were checked.
    rowsRefused: ({ context }, { error }: Failed) =>
      context.env.api.offers('sheet-checks') && fieldsOf(error).length > 0,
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
    })),
    openCell: assign(({ context }, { row, column }: Omit<EditedCell, 'text'>) => ({
      cell: { row, column, text: textOf(mustExist(context.rows.find((each) => each.row === row)), column) },
    })),
    changeCell: assign(({ context: { cell } }, text: string) => ({ cell: cell && { ...cell, text } })),
    closeCell: assign({ cell: undefined }),
    takeCorrection: assign(({ context }) => ({ sent: touchedByCorrection(context) })),
    takeLockedAsLate: assign(({ context }) => ({ sent: touchedByBookingLate(context) })),
    takeEveryRow: assign(({ context }) => ({ sent: context.rows })),
    takeUsable: assign(({ context }) => ({ sent: usableOf(context) })),
    takeAllButRepeats: assign(({ context }) => ({ sent: usableOf(context).filter((row) => !row.repeats) })),
    showVerdicts: assign(({ context }, rows: SheetRow[]) => ({ rows: withRows(context.rows, rows) })),
    refuse: assign((_, failure: string) => ({ failure })),
    showFailure: assign(({ event }, fallback: string) => ({
      failure: serverMessage('error' in event ? event.error : undefined) ?? fallback,
    })),
    clearFailure: assign({ failure: undefined }),
    reportParsed: ({ context }) =>
      say(context, `File parsed! Please review the ${usableOf(context).length} valid records below.`),
    reportRemoved: ({ context }) => say(context, 'Row removed from preview.'),
    reportStart: ({ context }) => context.env.send({ type: 'write.started' }),
    reportFailure: ({ context, event }) => reportFailure(context.env, 'error' in event ? event.error : undefined),
    reportSuccess: ({ context }) =>
      reportSuccess(context.env, `${SHEETS[context.type].title} have been submitted successfully!`),
  },
}).createMachine({
  id: 'bulkUpload',
  context: ({ input }) => ({
    ...input,
    ...NO_ROWS,
    type: 'members',
    file: undefined,
    progress: 0,
    key: '',
    failure: undefined,
  }),
  initial: 'choosingType',
  states: {
    choosingType: {
      entry: ['forgetRows', 'clearFailure'],
      on: {
        'type.choose': {
          guard: { type: 'mayUpload', params: ({ event }) => event.sheet },
          target: 'choosingFile',
          actions: { type: 'setType', params: ({ event }) => event.sheet },
        },
      },
    },
    choosingFile: {
      on: {
        'file.drop': [
          {
            guard: { type: 'tooLarge', params: ({ event }) => event.file },
            actions: ['forgetRows', { type: 'refuse', params: SHEET_TOO_LARGE }],
          },
          {
            target: 'reading',
            actions: ['forgetRows', 'clearFailure', { type: 'takeFile', params: ({ event }) => event.file }],
          },
        ],
        'skipped.review': { guard: 'hasSkipped', target: 'previewing', actions: 'clearFailure' },
        startOver: 'choosingType',
      },
      initial: 'idle',
      states: {
        idle: { on: { 'template.download': { target: 'fetchingTemplate', actions: 'clearFailure' } } },
        fetchingTemplate: {
          invoke: {
            id: 'fetchTemplate',
            src: 'fetchTemplate',
            input: ({ context }) => context,
            onDone: 'idle',
            onError: {
              target: 'idle',
              actions: { type: 'showFailure', params: 'Could not download the template file.' },
            },
          },
        },
      },
    },
    reading: {
      invoke: {
        id: 'read',
        src: 'read',
        input: ({ context, self }) => ({ ...context, report: self.send }),
        onDone: [
          {
            guard: { type: 'foundUsable', params: ({ event }) => event.output },
            target: 'previewing',
            actions: [{ type: 'keepRows', params: ({ event }) => event.output }, 'reportParsed'],
          },
          {
            target: 'choosingFile',
            actions: [
              { type: 'keepRows', params: ({ event }) => event.output },
              { type: 'refuse', params: 'No valid records were found in the uploaded file.' },
            ],
          },
        ],
        onError: { target: 'choosingFile', actions: { type: 'showFailure', params: 'File upload failed.' } },
      },
      on: {
        'upload.progress': { actions: { type: 'showProgress', params: ({ event }) => event.fraction } },
        cancel: 'choosingFile',
      },
    },
    previewing: {
      on: { startOver: 'choosingType' },
      initial: 'browsing',
      states: {
        browsing: {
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
              { guard: 'noneUsable', actions: { type: 'refuse', params: 'There are no valid records to submit.' } },
              { guard: 'hasRepeats', target: 'askingAboutRepeats' },
              { target: '#submitting', actions: 'takeUsable' },
            ],
          },
          exit: 'clearFailure',
        },
        correcting: {
          on: {
            'cell.change': { actions: { type: 'changeCell', params: ({ event }) => event.text } },
            'cell.save': { target: 'checking', actions: 'takeCorrection' },
            cancel: { target: 'browsing', actions: 'closeCell' },
          },
          exit: 'clearFailure',
        },
        checking: {
          invoke: {
            id: 'check',
            src: 'check',
            input: ({ context }) => context,
            onDone: {
              target: 'browsing',
              actions: [{ type: 'showVerdicts', params: ({ event }) => event.output }, 'closeCell'],
            },
            onError: [
              {
                guard: 'isCorrecting',
                target: 'correcting',
                actions: { type: 'showFailure', params: 'Could not check the correction. Please try again.' },
              },
              { target: 'browsing', actions: { type: 'showFailure', params: 'Could not check the rows again.' } },
            ],
          },
        },
        fetchingSkipped: {
          invoke: {
            id: 'fetchSkipped',
            src: 'fetchSkipped',
            input: ({ context }) => context,
            onDone: 'browsing',
            onError: {
              target: 'browsing',
              actions: { type: 'showFailure', params: 'Could not download the skipped rows.' },
            },
          },
        },
        askingAboutRepeats: {
          on: {
            'repeats.skip': { guard: 'hasOthers', target: '#submitting', actions: 'takeAllButRepeats' },
            'repeats.pay': { target: '#submitting', actions: 'takeUsable' },
            cancel: 'browsing',
          },
        },
      },
    },
    // Only Retry is accepted here, so a second click cannot repeat or abandon the write.
    submitting: {
      id: 'submitting',
      tags: 'writing',
      entry: 'reportStart',
      invoke: {
        id: 'send',
        src: 'send',
        input: ({ context }) => context,
        onDone: { target: 'submitted', actions: 'reportSuccess' },
        onError: [
          {
            guard: { type: 'rowsRefused', params: ({ event }) => event },
            target: 'previewing.checking',
            actions: [{ type: 'showFailure', params: SUBMISSION_FAILED }, 'reportFailure', 'takeEveryRow'],
          },
          { target: 'previewing', actions: [{ type: 'showFailure', params: SUBMISSION_FAILED }, 'reportFailure'] },
        ],
      },
      initial: 'waiting',
      states: {
        waiting: { after: { patience: 'slow' } },
        slow: { tags: 'slow', on: { retry: { target: '#submitting', reenter: true } } },
      },
    },
    submitted: {
      on: {
        'skipped.review': { guard: 'hasSkipped', target: 'previewing', actions: 'keepSkipped' },
        startOver: 'choosingType',
      },
    },
  },
});
