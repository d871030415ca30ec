import { contributionItem } from '../../../src/contract/contributions';
import { balanceRow, loanRow, mandateRow, memberRow } from '../../../src/contract/imports';
import { submitContributions } from '../../kinds/contribution/submit';
import { importBalances } from '../../kinds/openingBalance/service';
import type { WriteScope } from '../../platform/write/write';
import { importLoans } from '../../workflows/imports/loans';
import { importMandates } from '../../workflows/imports/mandates';
import { importMembers } from '../../workflows/imports/members';
import { at } from './calendar';
import { ADMIN, SECRETARY, type Person } from './cast';
import { approveBatchOf } from './decisions';
import { act, type Area, type Happening } from './story';

type Upload = (scope: WriteScope) => Promise<{ batchId?: number | null }[]>;

const BORROWER = 'OLD/014';
const GUARANTOR = 'OLD/027';

const PEOPLE = [
  { membershipCode: BORROWER, firstName: 'Comfort', lastName: 'Adeyemi', savings: 185_000, investment: 120_500.5 },
  { membershipCode: GUARANTOR, firstName: 'Sule', lastName: 'Maigari', savings: 240_000, investment: 160_000 },
];

const approved = (when: Date, officer: Person, action: string, upload: Upload): Happening => ({
  at: when,
  run: async (society) => approveBatchOf(society, await society.as(officer, action, upload)),
});

/** Two members come in from a branch's old register, with no password yet. Their last payroll sheet awaits a decision. */
export const movingIn: Area = ({ calendar }) => {
  const day = calendar.day(-3, 4);
  const members = PEOPLE.map((each, index) =>
    memberRow.parse({
      ...each,
      staffNumber: String(410_021 + index),
      department: 'Works',
      emailAddress: `${each.firstName}.${each.lastName}@example.org`.toLowerCase(),
      joinDate: calendar.day(-40, 15),
    }),
  );
  const mandates = PEOPLE.map((each) => mandateRow.parse({ ...each, amount: 15_000, startDate: calendar.day(-2, 1) }));
  const balances = PEOPLE.map((each) =>
    balanceRow.parse({ ...each, profit: 8250.75, monthsContributed: 37, asOfDate: day }),
  );
  const loan = loanRow.parse({
    membershipCode: BORROWER,
    amount: 360_000,
    outstandingBalance: 240_000,
    installmentAmount: 20_000,
    startDate: calendar.day(-9, 12),
    asOfDate: day,
    guarantors: GUARANTOR,
  });
  const payroll = (month: number) =>
    PEOPLE.map(({ membershipCode }) =>
      contributionItem.parse({
        membershipCode,
        contributionDate: calendar.day(month, 5),
        amount: 15_000,
        loanRepayment: membershipCode === BORROWER ? 20_000 : 0,
      }),
    );
  return [
    act(at(day, 9), ADMIN, 'users.import', (scope) => importMembers(scope, members)),
    approved(at(day, 10), ADMIN, 'batches.upload', (scope) => importMandates(scope, mandates)),
    approved(at(day, 11), ADMIN, 'batches.upload', (scope) => importBalances(scope, balances)),
    approved(at(day, 12), ADMIN, 'batches.upload', (scope) => importLoans(scope, [loan])),
    approved(at(calendar.day(-2, 8), 10), SECRETARY, 'contributions.submit', (scope) =>
      submitContributions(scope, payroll(-2)),
    ),
    act(at(calendar.daysAgo(1), 22), SECRETARY, 'contributions.submit', (scope) =>
      submitContributions(scope, payroll(-1)),
    ),
  ];
};
