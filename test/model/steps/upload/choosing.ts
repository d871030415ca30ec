// Steps one and two: the type, the template and the file.
import { OFFLINE, refusal } from '../../../support/samples';
import type { Outcome, Step } from '../../../../tools/harness/model';
import { at, failure, reply, toast } from '../../harness/steps';
import { FOREIGN } from '../../oracles/foreignSheet';
import { HUGE, sheetFile, SHEETS, typeOf, usable, type Row } from '../../oracles/sheets';
import { counts, fresh, type Facts } from './facts';

const [TEMPLATE, READ] = ['sheets.template', 'sheets.read'];
const NONE_VALID = 'No valid records were found in the uploaded file.';

export const refused = (message: string): Outcome<Facts> => ({
  state: 'uploading.choosingFile.idle',
  failure: message,
  result: `Step 2 shows "${message}"`,
});

export function previews(rows: Row[]): Outcome<Facts> {
  if (usable(rows).length === 0) return { rows, ...refused(NONE_VALID) };
  const parsed = `File parsed! Please review the ${usable(rows).length} valid records below.`;
  return {
    state: 'reviewing.previewing.browsing',
    rows,
    tells: [toast('success', parsed)],
    result: `Step 3 shows the rows, with the toast "${parsed}" ${counts(rows)}`,
  };
}

const isFirstTry = ({ state, failure: shown }: Facts): boolean => state === 'uploading.choosingFile.idle' && !shown;

export const choosingSteps: Step<Facts>[] = [
  {
    name: 'Choose Repayments',
    event: { type: 'type.choose', sheet: 'repayments' },
    when: at('choosingType'),
    outcome: {
      state: 'uploading.choosingFile.idle',
      sheet: 'repayments',
      result: 'Step 2 offers Download Template and a place to drop the file.',
    },
  },
  {
    name: 'Choose Contributions',
    event: { type: 'type.choose', sheet: 'contributions' },
    when: at('choosingType'),
    worthTrying: ({ serverChecks }) => serverChecks,
    outcome: {
      state: 'uploading.choosingFile.idle',
      sheet: 'contributions',
      result: 'Step 2 offers a place to drop the file.',
    },
  },
  {
    name: 'Choose Members',
    event: { type: 'type.choose', sheet: 'members' },
    when: (facts) => at('choosingType')(facts) && facts.dualControl === true,
    outcome: {
      state: 'uploading.choosingFile.idle',
      sheet: 'members',
      result: 'Step 2 offers a place to drop the file.',
    },
  },
  {
    name: 'Press Download Template',
    event: { type: 'template.download' },
    when: at('uploading.choosingFile.idle'),
    outcome: {
      state: 'uploading.choosingFile.fetchingTemplate',
      failure: undefined,
      requests: [[TEMPLATE, 'repayments']],
      result: 'The button is busy.',
    },
  },
  {
    name: 'The template arrives',
    ...reply('fetchTemplate', TEMPLATE),
    when: at('uploading.choosingFile.fetchingTemplate'),
    outcome: { state: 'uploading.choosingFile.idle', result: 'It is saved as repayments-template.xlsx.' },
  },
  {
    name: 'The template fails to arrive',
    ...failure('fetchTemplate', TEMPLATE, OFFLINE),
    when: at('uploading.choosingFile.fetchingTemplate'),
    outcome: refused('Could not download the template file.'),
  },
  {
    name: 'Drop a file of more than 20 MB',
    event: { type: 'file.drop', file: HUGE },
    when: at('uploading.choosingFile'),
    worthTrying: at('uploading.choosingFile.idle'),
    outcome: (facts) => ({ ...fresh(facts), ...refused('The file is larger than 20 MB.') }),
  },
  ...Object.entries(SHEETS).map(([file, { about }]): Step<Facts> => ({
    name: `Drop a sheet with ${about}`,
    event: { type: 'file.drop', file: sheetFile(file) },
    when: at('uploading.choosingFile'),
    worthTrying: (facts) =>
      typeOf(file) === facts.sheet && (file === 'march.csv' || (isFirstTry(facts) && facts.serverChecks)),
    outcome: (facts) => ({
      ...fresh(facts),
      state: 'uploading.reading',
      file,
      tried: file === FOREIGN ? {} : undefined,
      progress: 0,
      requests: [[READ, facts.sheet, file, {}]],
      result: 'A progress bar is shown, with Cancel.',
    }),
  })),
  {
    name: 'Half of the file goes up',
    event: { type: 'upload.progress', fraction: 0.5 },
    perform: ({ world }) => world.network.latest(READ).onProgress?.(0.5),
    when: at('uploading.reading'),
    worthTrying: ({ file }) => file === 'march.csv',
    outcome: { progress: 0.5, result: 'The progress bar moves.' },
  },
  {
    name: 'The server reads the file',
    event: ({ file }) => ({ type: 'xstate.done.actor.read', output: { rows: SHEETS[file].rows } }),
    perform: ({ world }, { file }) => world.network.answer(READ, { rows: SHEETS[file].rows }),
    when: (facts) => at('uploading.reading')(facts) && facts.file !== FOREIGN,
    outcome: ({ file }) => previews(SHEETS[file].rows),
  },
  {
    name: 'The server refuses the file',
    ...failure('read', READ, refusal(415, 'The file is protected by a password.')),
    when: at('uploading.reading'),
    worthTrying: ({ file }) => file === 'march.csv',
    outcome: refused('The file is protected by a password.'),
  },
  {
    name: 'The upload fails',
    ...failure('read', READ, OFFLINE),
    when: at('uploading.reading'),
    worthTrying: ({ file }) => file === 'march.csv',
    outcome: refused('File upload failed.'),
  },
];
