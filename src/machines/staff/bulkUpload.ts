import { and } from 'xstate';
import { NOT_SURE } from '../../domain/failure';
import { SHEET_TOO_LARGE } from '../../domain/limits';
import { invoking, output } from '../env';
import { NOT_SAVED, patiently, unsure, type UploadProgress } from '../kit/writing';
import { NO_ROWS, type Upload } from './uploadPreview';
import type { Remittance } from './uploadRemittance';
import { uploadSetup } from './uploadSetup';

const showing = (fallback: string) => ({ type: 'showFailure', params: fallback }) as const;
const saying = (message: string) => ({ type: 'say', params: message }) as const;
const REFUSED = ['showRefusal', 'reportFailure'] as const;
const AFTERWARDS = {
  'skipped.review': { guard: 'hasSkipped', target: 'previewing', actions: ['keepSkipped', 'clearFailure'] },
  startOver: '#choosingType',
} as const;

const STARTING_OVER = {
  startOver: [{ guard: 'isCorrected', actions: 'askToDiscard' }, { target: '#choosingType' }],
  discard: { guard: 'isCorrected', target: '#choosingType' },
} as const;

const READ = {
  id: 'read',
  src: 'read',
  input: ({ context, self }: { context: Upload; self: { send: (event: UploadProgress) => void } }) => ({
    ...context,
    report: self.send,
  }),
} as const;
const KEEP_ROWS = { type: 'keepRows', params: output } as const;
const SHOW_LAYOUT = { type: 'showLayout', params: output } as const;
const WHEN_READ = [
  { guard: { type: 'wasAsked', params: output }, target: '#editingMatch', actions: SHOW_LAYOUT },
  { guard: { type: 'foundUsable', params: output }, target: '#previewing', actions: [KEEP_ROWS, 'reportParsed'] },
  { target: '#choosingFile', actions: [KEEP_ROWS, showing('No valid records were found in the uploaded file.')] },
] as const;
const UNREAD = showing('File upload failed.');

/** What can be done about the rows as a whole, also where none of them is usable. */
const REMEDIES = {
  'matching.open': { guard: 'hasLayout', target: '#matching', actions: ['clearFailure', 'openMatching'] },
  'existing.update': { guard: 'mayUpdate', target: '#checking', actions: ['clearFailure', 'takeExistingAsUpdates'] },
} as const;

const CHANGE_REMITTANCE = {
  type: 'changeRemittance',
  params: ({ event }: { event: { values: Partial<Remittance> } }) => event.values,
} as const;
const REMITTANCE_CHANGED = [
  { guard: 'givesNewDay', target: '#checking', reenter: true, actions: [CHANGE_REMITTANCE, 'takeEveryRow'] },
  { guard: 'takesRemittance', actions: CHANGE_REMITTANCE },
] as const;

/** Choose a type, send a file, then correct and submit its rows. Nothing is saved before the last step. */
export const bulkUpload = uploadSetup.createMachine({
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
          id: 'choosingFile',
          on: {
            ...REMEDIES,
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
          invoke: { ...READ, onDone: WHEN_READ, onError: { target: 'choosingFile', actions: UNREAD } },
          on: {
            'upload.progress': { actions: { type: 'showProgress', params: ({ event }) => event.fraction } },
            cancel: 'choosingFile',
          },
        },
        matching: {
          description: 'The officer sees how the sheet is read, and answers what is in doubt.',
          id: 'matching',
          on: {
            cancel: [
              { guard: 'hasPreview', target: '#previewing', actions: 'clearFailure' },
              { target: 'choosingFile', actions: 'clearFailure' },
            ],
            ...STARTING_OVER,
          },
          initial: 'editing',
          states: {
            editing: {
              description: 'Each column is shown with its first values, and what it is read as.',
              id: 'editingMatch',
              on: {
                'matching.change': {
                  actions: ['clearFailure', { type: 'changeMapping', params: ({ event }) => event.mapping }],
                },
                'matching.restructure': {
                  guard: { type: 'leavesWorksheet', params: ({ event }) => event.structure },
                  target: 'relisting',
                  actions: ['clearFailure', { type: 'tryStructure', params: ({ event }) => event.structure }],
                },
                'matching.confirm': [
                  { guard: 'hasUnanswered', actions: saying('Please answer each question first.') },
                  { target: 'rereading', actions: ['clearFailure', 'tryMapping'] },
                ],
              },
            },
            relisting: {
              description: 'The server lists the columns of other worksheets, or under other headings.',
              invoke: {
                ...READ,
                onDone: { target: 'editing', actions: SHOW_LAYOUT },
                onError: { target: 'editing', actions: UNREAD },
              },
            },
            rereading: {
              description: 'The server reads the file as it has been matched.',
              invoke: { ...READ, onDone: WHEN_READ, onError: { target: 'editing', actions: UNREAD } },
            },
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
          on: STARTING_OVER,
          initial: 'browsing',
          states: {
            browsing: {
              description: 'Rows can be corrected, deleted or submitted.',
              on: {
                ...REMEDIES,
                'blanks.fill': {
                  guard: 'hasBlanks',
                  target: 'checking',
                  actions: { type: 'takeBlanksAs', params: ({ event }) => event.meaning },
                },
                'remittance.change': REMITTANCE_CHANGED,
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
                  { guard: 'hasWrongDay', actions: 'showWrongDay' },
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
              id: 'checking',
              // A date is typed a digit at a time.
              on: { 'remittance.change': REMITTANCE_CHANGED },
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
            onDone: [
              { guard: 'hasNewLayout', target: 'remembering', actions: 'reportSuccess' },
              { target: 'submitted', actions: 'reportSuccess' },
            ],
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
        remembering: {
          description: 'The rows are saved, which shows that the matching was right. It is kept for next time.',
          invoke: {
            ...invoking('remember'),
            onDone: 'submitted',
            onError: {
              target: 'submitted',
              actions: saying('The columns could not be remembered, so next time you will be asked again.'),
            },
          },
        },
        submitted: { description: 'The usable rows are saved.', on: AFTERWARDS },
        deferred: { description: 'Under dual control, new members wait for a second officer.', on: AFTERWARDS },
      },
    },
  },
});
