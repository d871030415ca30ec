// The events, actors, guards and actions that the bulk upload's chart names.
import { assign, fromPromise, setup } from 'xstate';
import type { ReadSheet } from '../../api/sheets';
import type { Mapping } from '../../contract/layouts';
import type { SheetRow } from '../../contract/sheets';
import { causeOfWrite, fieldsOf, serverMessage } from '../../domain/failure';
import { LIMITS } from '../../domain/limits';
import { mustExist } from '../../domain/mustExist';
import type { PageParams } from '../../domain/pages';
import { isSkipped, isUsable, textOf, withRows } from '../../domain/preview';
import { SHEETS, type SheetType } from '../../domain/sheets';
import { errorIn, holds, tellApp, toast, type Opened } from '../env';
import { askByKey, deferred, DELAYS, DOUBTS, reporting, succeeded, wasDeferred } from '../kit/writing';
import type { UploadProgress, WriteTag } from '../kit/writing';
import { confirmed, matchingOf, restructured, unanswered, withChange, type Structure } from './uploadMatching';
import {
  blanksOf,
  existingOf,
  leftUnsureBy,
  lockedOf,
  NO_ROWS,
  pageOf,
  repeatsOf,
  serverChecks,
} from './uploadPreview';
import { skippedOf, touchedByBookingLate, touchedByCorrection, touchedByFillingBlanks } from './uploadPreview';
import {
  touchedByUpdating,
  typesFor,
  usableOf,
  type BlankMeaning,
  type EditedCell,
  type Upload,
} from './uploadPreview';
import { problemOfDay, takesRemittance, withRemittance, type Remittance } from './uploadRemittance';

export type Event =
  | { type: 'type.choose'; sheet: SheetType }
  | { type: 'file.drop'; file: File }
  | { type: 'row.delete'; row: number }
  | { type: 'cell.edit'; row: number; column: string }
  | { type: 'cell.change'; text: string }
  | { type: 'template.download' | 'skipped.review' | 'skipped.download' | 'locked.bookLate' | 'cell.save' }
  | { type: 'problems.toggle' | 'page.next' | 'page.previous' | 'repeats.skip' | 'repeats.pay' }
  | { type: 'submit' | 'retry' | 'postpone' | 'cancel' | 'startOver' | 'discard' }
  | { type: 'matching.change'; mapping: Mapping }
  | { type: 'matching.restructure'; structure: Structure }
  | { type: 'matching.open' | 'matching.confirm' | 'existing.update' }
  | { type: 'blanks.fill'; meaning: BlankMeaning }
  | { type: 'remittance.change'; values: Partial<Remittance> }
  | UploadProgress;

export const uploadSetup = setup({
  types: {} as { input: Opened<PageParams>; context: Upload; events: Event; tags: WriteTag },
  actors: {
    askByKey,
    fetchTemplate: fromPromise<void, Upload>(({ input, signal }) => input.env.api.sheets.template(input.type, signal)),
    read: fromPromise<ReadSheet, Upload & { report: (event: UploadProgress) => void }>(({ input, signal }) =>
      input.env.api.sheets.read(input.type, mustExist(input.file), input.tried, {
        signal,
        onProgress: (fraction) => input.report({ type: 'upload.progress', fraction }),
      }),
    ),
    check: fromPromise<SheetRow[], Upload>(({ input, signal }) =>
      input.env.api.sheets.check(input.type, withRemittance(input), signal),
    ),
    fetchSkipped: fromPromise<void, Upload>(({ input, signal }) =>
      input.env.api.sheets.saveSkipped(input.type, skippedOf(input), signal),
    ),
    send: fromPromise<unknown, Upload>(({ input }) =>
      input.env.api.sheets.submit(input.type, withRemittance(input), input.key),
    ),
    remember: fromPromise<unknown, Upload>(({ input: { env, type, layout } }) =>
      env.api.sheets.remember(type, mustExist(layout?.toRemember)),
    ),
  },
  delays: DELAYS,
  guards: {
    mayUpload: ({ context }, type: SheetType) => typesFor(context.env).includes(type),
    tooLarge: (_, file: File) => file.size > LIMITS.sheetBytes,
    foundUsable: (_, { rows }: ReadSheet) => rows.some(isUsable),
    wasAsked: (_, { questions }: ReadSheet) => !!questions?.length,
    hasLayout: ({ context }) => context.layout !== undefined,
    hasNewLayout: ({ context }) => context.layout?.toRemember !== undefined,
    leavesWorksheet: (_, { worksheets }: Structure) => worksheets?.length !== 0,
    hasUnanswered: ({ context }) => unanswered(context.type, mustExist(context.matching)).length > 0,
    hasPreview: ({ context }) => context.isCorrected || context.rows.some(isUsable),
    hasBlanks: ({ context }) => blanksOf(context).length > 0,
    mayUpdate: ({ context }) => existingOf(context).length > 0 && holds(context.env, 'members:update'),
    takesRemittance: ({ context }) => takesRemittance(context),
    // A month may be locked for one day of receipt, and open for another.
    givesNewDay: ({ context, event }) => {
      const day = event.type === 'remittance.change' ? event.values.receivedOn : undefined;
      return takesRemittance(context) && day !== undefined && !problemOfDay(context, day);
    },
    hasWrongDay: ({ context }) => problemOfDay(context, context.remittance.receivedOn) !== undefined,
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
    keepRows: assign(({ context }, { rows, note, layout, totals = [] }: ReadSheet) => ({
      ...NO_ROWS,
      rows,
      note,
      layout,
      totals,
      mapping: context.tried,
      // The rows were not checked against the day received, so only the total is kept.
      remittance: { ...NO_ROWS.remittance, total: context.remittance.total },
    })),
    openMatching: assign(({ context }) => ({ matching: matchingOf(mustExist(context.layout), [], context.mapping) })),
    showLayout: assign(({ context }, { layout, questions = [] }: ReadSheet) => ({
      matching: matchingOf(mustExist(layout), questions, context.tried),
    })),
    changeMapping: assign(({ context: { matching } }, change: Mapping) => ({
      matching: matching && { ...matching, mapping: withChange(matching, change) },
    })),
    tryStructure: assign(({ context }, change: Structure) => ({
      tried: restructured(mustExist(context.matching), change),
      progress: 0,
    })),
    tryMapping: assign(({ context }) => ({ tried: confirmed(mustExist(context.matching)), progress: 0 })),
    changeRemittance: assign(({ context }, values: Partial<Remittance>) => ({
      remittance: { ...context.remittance, ...values },
    })),
    keepSkipped: assign(({ context }) => ({
      ...NO_ROWS,
      rows: skippedOf(context),
      remittance: { ...context.remittance, total: '' },
      key: context.env.api.newKey(),
    })),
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
    takeExistingAsUpdates: assign(({ context }) => ({ sent: touchedByUpdating(context), isCorrected: true })),
    takeBlanksAs: assign(({ context }, meaning: BlankMeaning) => ({
      sent: touchedByFillingBlanks(context, meaning),
      isCorrected: true,
    })),
    takeEveryRow: assign(({ context }) => ({ sent: context.rows })),
    takeUsable: assign(({ context }) => ({ sent: usableOf(context) })),
    takeAllButRepeats: assign(({ context }) => ({ sent: usableOf(context).filter((row) => !row.repeats) })),
    showVerdicts: assign(({ context }, rows: SheetRow[]) => ({ rows: withRows(context.rows, rows) })),
    showFailure: assign(({ event }, fallback: string) => ({ failure: serverMessage(errorIn(event)) ?? fallback })),
    showRefusal: assign(({ event }) => ({
      failure: causeOfWrite(errorIn(event)) ?? 'An error occurred during final submission.',
    })),
    showWrongDay: assign(({ context }) => ({ failure: problemOfDay(context, context.remittance.receivedOn) })),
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
});
