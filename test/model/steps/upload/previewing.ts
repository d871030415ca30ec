// Step three: paging, deleting and correcting rows.
import { OFFLINE } from '../../../support/samples';
import type { Step } from '../../../../tools/harness/model';
import { at, failure, reply, toast } from '../../harness/steps';
import { checkedForeign, FOREIGN } from '../../oracles/foreignSheet';
import { BOOKED_LATE, readRow, skipped, UPDATING, type Row } from '../../oracles/sheets';
import { browsing, counts, lastPage, onScreen, pageShown, withDay, type Facts } from './facts';

const [CHECK, SKIPPED] = ['sheets.check', 'sheets.saveSkipped'];
const [correcting, checking] = [
  at('reviewing.previewing.correcting'),
  at('reviewing.previewing.checking', 'reviewing.previewing.checkingCorrection'),
];

export const checks = (sent: Row[], sheet = 'repayments', day?: string) => ({
  state: 'reviewing.previewing.checking',
  sent,
  requests: [[CHECK, sheet, withDay({ day }, sent)]],
});

const verdictsOn = ({ sent, file }: Facts): Row[] =>
  sent.map((each) => {
    if (file === FOREIGN) return checkedForeign(each);
    if (each.update) return UPDATING;
    return each.bookLate ? BOOKED_LATE : readRow(each.row, each.membershipCode, each.numberOfRepayment);
  });

const isLong = ({ file, rows }: Facts): boolean => file === 'long.csv' && rows.length > 24;
const shows = (facts: Facts, number: number): boolean => onScreen(facts).some(({ row }) => row === number);

const turns = (name: string, type: string, by: number): Step<Facts> => ({
  name,
  event: { type },
  when: (facts) => browsing(facts) && pageShown(facts) + by >= 1 && pageShown(facts) + by <= lastPage(facts),
  outcome: (facts) => ({ page: pageShown(facts) + by, result: `It reads "Page ${pageShown(facts) + by} of 2".` }),
});

const deletes = (number: number, worthTrying: (facts: Facts) => boolean): Step<Facts> => ({
  name: `Delete row ${number}`,
  event: { type: 'row.delete', row: number },
  when: browsing,
  worthTrying: (facts) => shows(facts, number) && worthTrying(facts),
  outcome(facts) {
    const rows = facts.rows.filter(({ row }) => row !== number);
    const gone = facts.rows.find(({ row }) => row === number);
    const sameMember = rows.filter(({ membershipCode }) => membershipCode === gone?.membershipCode);
    const removed = { rows, isCorrected: true, tells: [toast('success', 'Row removed from preview.')] };
    return sameMember.length > 0 && facts.serverChecks
      ? {
          ...removed,
          ...checks(sameMember),
          failure: undefined,
          result: 'The toast says "Row removed from preview." The member’s other row is checked again.',
        }
      : { ...removed, result: `The toast says "Row removed from preview." ${counts(rows)}` };
  },
});

export const previewingSteps: Step<Facts>[] = [
  {
    name: 'Tick or untick Show only rows with problems',
    event: { type: 'problems.toggle' },
    when: browsing,
    worthTrying: (facts) => isLong(facts) && !facts.failure,
    outcome: ({ onlyProblems }) => ({
      onlyProblems: !onlyProblems,
      page: 1,
      result: onlyProblems ? 'Every row is listed, from page 1.' : 'Only the skipped rows are listed.',
    }),
  },
  turns('Press Next', 'page.next', 1),
  turns('Press Prev', 'page.previous', -1),
  deletes(2, ({ file }) => file !== 'long.csv'),
  deletes(27, ({ page }) => page === 2),
  {
    name: 'Choose the membership code of row 3',
    event: { type: 'cell.edit', row: 3, column: 'membershipCode' },
    when: (facts) => browsing(facts) && facts.serverChecks,
    worthTrying: ({ file, rows }) => file === 'march.csv' && rows.length === 2 && skipped(rows).length > 0,
    outcome: {
      state: 'reviewing.previewing.correcting',
      typed: 'COOP0099',
      failure: undefined,
      result: 'The cell becomes a field that holds COOP0099.',
    },
  },
  {
    name: 'Type COOP0001',
    event: { type: 'cell.change', text: 'COOP0001' },
    when: correcting,
    outcome: { typed: 'COOP0001', result: 'It is shown. Nothing is sent yet.' },
  },
  {
    name: 'Press Save correction',
    event: { type: 'cell.save' },
    when: correcting,
    outcome: ({ rows: [first, second], typed }) => ({
      ...checks([...(typed === first.membershipCode ? [first] : []), { ...second, membershipCode: typed }]),
      state: 'reviewing.previewing.checkingCorrection',
      isCorrected: true,
      failure: undefined,
      result: 'The row is checked again, with any other of that member.',
    }),
  },
  {
    name: 'Press Book Late',
    event: { type: 'locked.bookLate' },
    when: (facts) => browsing(facts) && facts.rows.some(({ locked }) => locked),
    outcome: ({ rows, sheet }) => ({
      ...checks([{ ...rows[1], bookLate: true }], sheet),
      isCorrected: true,
      failure: undefined,
      result: 'The row of the locked month is checked again, to be booked late.',
    }),
  },
  {
    name: 'The server checks the rows',
    event: (facts) => ({ type: 'xstate.done.actor.check', output: verdictsOn(facts) }),
    perform: ({ world }, facts) => world.network.answer(CHECK, verdictsOn(facts)),
    when: checking,
    outcome(facts) {
      const rows = facts.rows.map((each) => verdictsOn(facts).find(({ row }) => row === each.row) ?? each);
      return { state: 'reviewing.previewing.browsing', rows, typed: undefined, result: counts(rows) };
    },
  },
  {
    name: 'The check fails',
    ...failure('check', CHECK, OFFLINE),
    when: checking,
    outcome({ typed }) {
      const message = typed ? 'Could not check the correction. Please try again.' : 'Could not check the rows again.';
      return {
        state: typed ? 'reviewing.previewing.correcting' : 'reviewing.previewing.browsing',
        failure: message,
        result: `"${message}" is shown${typed ? ', and what was typed stays' : ''}.`,
      };
    },
  },
  {
    name: 'Press Download Skipped Rows',
    event: { type: 'skipped.download' },
    when: (facts) => browsing(facts) && facts.serverChecks && skipped(facts.rows).length > 0,
    worthTrying: ({ file }) => file === 'march.csv',
    outcome: ({ rows }) => ({
      state: 'reviewing.previewing.fetchingSkipped',
      failure: undefined,
      requests: [[SKIPPED, 'repayments', skipped(rows)]],
      result: 'The button is busy.',
    }),
  },
  {
    name: 'The skipped rows arrive',
    ...reply('fetchSkipped', SKIPPED),
    when: at('reviewing.previewing.fetchingSkipped'),
    outcome: {
      state: 'reviewing.previewing.browsing',
      result: 'They are saved as repayments-skipped.xlsx, with their reasons.',
    },
  },
  {
    name: 'The skipped rows fail to arrive',
    ...failure('fetchSkipped', SKIPPED, OFFLINE),
    when: at('reviewing.previewing.fetchingSkipped'),
    outcome: {
      state: 'reviewing.previewing.browsing',
      failure: 'Could not download the skipped rows.',
      result: '"Could not download the skipped rows." is shown.',
    },
  },
];
