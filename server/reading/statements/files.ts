import { MEMBER_BALANCES } from '../../../src/domain/books';
import { formatDay } from '../../../src/domain/days';
import { markedName } from '../../../src/domain/members';
import { formatMoney, kobo, sum, type Kobo } from '../../../src/domain/money';
import { fullName } from '../../../src/domain/text';
import { heading, paragraph, particulars, type Document } from '../../platform/pdf/paper';
import { table } from '../../platform/pdf/table';
import { page, type Page } from '../../platform/sheets/write';
import type { BalanceName } from '../books/memberBalances';
import { membershipColumn } from '../people/membershipColumn';
import type { Statement } from './statement';

type Line = Statement['lines'][number];
type Summary = Record<'opening' | 'added' | 'taken' | 'closing', Kobo> & { name: string };

const FIGURES = [
  ['Opening Balance', 'opening'],
  ['Added', 'added'],
  ['Taken Off', 'taken'],
  ['Closing Balance', 'closing'],
] as const;

const summaryOf = ({ openingBalances, lines, closingBalances }: Statement): Summary[] =>
  (Object.keys(MEMBER_BALANCES) as BalanceName[]).map((account) => {
    const amounts = lines.filter((line) => line.account === account).map((line) => line.amount);
    return {
      name: MEMBER_BALANCES[account],
      opening: openingBalances[account],
      added: sum(amounts.filter((amount) => amount > 0)),
      taken: kobo(0 - sum(amounts.filter((amount) => amount < 0))),
      closing: closingBalances[account],
    };
  });

export const statementDocument = (statement: Statement): Document => ({
  title: 'Statement of Account',
  subject: statement.member.membershipCode,
  async write(paper) {
    const { member, startDate, endDate, lines } = statement;
    particulars(paper, [
      ['Member', markedName(member)],
      ['Membership code', member.membershipCode],
      ['Period', `${formatDay(startDate)} to ${formatDay(endDate)}`],
    ]);
    heading(paper, 'Balances');
    const figures = FIGURES.map(([header, key]) => ({
      header,
      figure: true as const,
      value: (row: Summary) => formatMoney(row[key]),
    }));
    await table<Summary>(paper, [{ header: 'Account', value: (row) => row.name }, ...figures], summaryOf(statement));
    heading(paper, 'Transactions');
    if (lines.length === 0) return paragraph(paper, 'There were no transactions in this period.');
    await table<Line>(
      paper,
      [
        { header: 'Date', width: 66, value: (line) => formatDay(line.date) },
        { header: 'Reference', width: 76, value: (line) => line.reference },
        { header: 'Description', value: (line) => line.description },
        { header: 'Account', width: 60, value: (line) => MEMBER_BALANCES[line.account] },
        { header: 'Amount', width: 72, figure: true, value: (line) => formatMoney(line.amount) },
        { header: 'Balance', width: 74, figure: true, value: (line) => formatMoney(line.balance) },
      ],
      lines,
    );
  },
});

export const statementSheets = (statement: Statement): Page[] => [
  page<Line>({
    name: 'Transactions',
    rows: statement.lines,
    columns: [
      { header: 'Date', kind: 'day', value: (line) => line.date },
      { header: 'Reference', kind: 'text', value: (line) => line.reference },
      { header: 'Description', kind: 'text', width: 48, value: (line) => line.description },
      { header: 'Account', kind: 'text', value: (line) => MEMBER_BALANCES[line.account] },
      { header: 'Amount', kind: 'money', value: (line) => line.amount },
      { header: 'Balance', kind: 'money', value: (line) => line.balance },
    ],
  }),
  page<Summary>({
    name: 'Balances',
    rows: summaryOf(statement),
    columns: [
      { header: 'Membership Code', kind: 'text', value: () => statement.member.membershipCode },
      { header: 'Name', kind: 'text', width: 32, value: () => fullName(statement.member) },
      { header: 'From', kind: 'day', value: () => statement.startDate },
      { header: 'To', kind: 'day', value: () => statement.endDate },
      { header: 'Account', kind: 'text', value: (row) => row.name },
      ...FIGURES.map(([header, key]) => ({ header, kind: 'money' as const, value: (row: Summary) => row[key] })),
      membershipColumn(() => statement.member.closed),
    ],
  }),
];
