import type { BankLine, BankStatement, BankWork, Reconciliation } from '../../contract/bank';
import type { PageParams } from '../../domain/pages';
import { BANK_WORKERS } from '../../domain/permissions';
import { holds, type Opened } from '../env';
import { confirmation } from '../kit/confirmation';
import { download } from '../kit/download';
import { pagedList } from '../kit/pagedList';
import { report } from '../kit/report';
import { resource } from '../kit/resource';
import { screen } from '../kit/screen';
import { dateProblem } from '../kit/typed';
import { todayInOffice } from '../today';
import { bankMatching } from './bankMatching';
import { statementUpload } from './statementUpload';

const worksTheBank = ({ env }: Opened): boolean => BANK_WORKERS.some((permission) => holds(env, permission));

export const lineList = pagedList<BankLine, PageParams>({
  perPage: 20,
  defaults: { status: 'OPEN' },
  load: ({ env }, request, signal) => env.api.bank.lines(request, signal),
  failure: 'Could not load the lines.',
});

const WORK = {
  run: ({ env }: Opened, signal: AbortSignal): Promise<BankWork> => env.api.bank.work(signal),
  failure: 'Could not load the matches.',
  isPreview: true,
};

export const bankWork = resource<BankWork, PageParams>({ load: WORK.run, failure: WORK.failure });

/** The ids of the lines that the officer has unticked. */
type LeftOut = { leftOut: number[] };

export const ticked = <Line extends { id: number }>(lines: readonly Line[] | undefined, { leftOut }: LeftOut): Line[] =>
  (lines ?? []).filter(({ id }) => !leftOut.includes(id));

const noneTicked = (lines: readonly unknown[]) => ({ form: lines.length > 0 ? undefined : 'Tick at least one line.' });

export const acceptSure = confirmation<BankWork, BankWork, unknown, LeftOut>({
  isOffered: (opened) => worksTheBank(opened) && opened.subject.sure.length > 0,
  load: WORK,
  choice: { leftOut: [] },
  validate: ({ data, values }) => noneTicked(ticked(data?.sure, values)),
  submit: ({ env, data, values, key }) =>
    env.api.bank.match(
      ticked(data?.sure, values).map(({ id, suggestion, inLockedMonth }) => ({
        lineId: id,
        references: suggestion.references,
        bookLate: inLockedMonth || undefined,
      })),
      key,
    ),
  success: 'The sure matches are accepted.',
  failure: 'Could not accept the matches.',
});

export const enterCharges = confirmation<BankWork, BankWork, unknown, LeftOut>({
  isOffered: ({ env, subject }) => holds(env, 'books:update') && subject.charges.length > 0,
  load: WORK,
  choice: { leftOut: [] },
  validate: ({ data, values }) => noneTicked(ticked(data?.charges, values)),
  submit({ env, data, values, key }) {
    const lines = ticked(data?.charges, values);
    const bookLate = lines.some(({ inLockedMonth }) => inLockedMonth) || undefined;
    return env.api.bank.enter({ lineIds: lines.map(({ id }) => id), bookLate }, key);
  },
  success: 'The charges are entered.',
  failure: 'Could not enter the charges.',
});

export const undoMatch = confirmation<BankLine>({
  isOffered: (opened) => worksTheBank(opened) && opened.subject.status !== 'UNMATCHED',
  submit: ({ env, subject, key }) => env.api.bank.unmatch(subject.id, key),
  success: 'The match is undone.',
  failure: 'Could not undo the match.',
});

export const statementList = pagedList<BankStatement, PageParams>({
  load: ({ env }, request, signal) => env.api.bank.statements(request, signal),
  failure: 'Could not load the statements.',
});

export const removeStatement = confirmation<BankStatement>({
  isOffered: worksTheBank,
  submit: ({ env, subject, key }) => env.api.bank.remove(subject.id, key),
  success: 'The statement is removed.',
  failure: 'Could not remove the statement.',
});

type OnDay = { date: string };
const ON_DAY = {
  initial: ({ env }: Opened): OnDay => ({ date: todayInOffice(env) }),
  validate: ({ date }: OnDay): string | undefined => dateProblem(date),
};

export const reconciliation = report<OnDay, Reconciliation, PageParams>({
  ...ON_DAY,
  load: ({ env }, { date }, signal) => env.api.bank.reconciliation(date, signal),
  failure: 'Could not load the reconciliation.',
});

export const reconciliationFile = download<OnDay, PageParams>({
  ...ON_DAY,
  save: ({ env }, { date }, signal) => env.api.bank.saveReconciliation(date, signal),
  failure: 'Could not download the reconciliation.',
});

export const bank = screen({
  parts: { lines: lineList, work: bankWork, statements: statementList, reconciliation, file: reconciliationFile },
  dialogs: { upload: statementUpload, matching: bankMatching, acceptSure, enterCharges, undoMatch, removeStatement },
  offers: { upload: worksTheBank, matching: (opened) => worksTheBank(opened) && opened.subject.length > 0 },
  tabs: { Lines: ['lines', 'work'], Statements: ['statements'], Reconciliation: ['reconciliation', 'file'] },
});
