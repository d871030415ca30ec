// What treasurers call each column. A name in `loose` is used only where no column has a better one.
import { SHEET_TYPES, SHEETS, type SheetType } from '../../../../src/domain/sheets';
import { fold } from '../../../../src/domain/text';

interface Names {
  usual?: string;
  loose?: string;
}

/** Keys for a column that holds a whole name. No type of sheet has such a column, so it is split or refused. */
export const FULL_NAME = 'fullName';
export const SURNAME_FIRST = 'surnameFirst';
export const SURNAME_LAST = 'surnameLast';

const CODE: Names = {
  usual:
    'member code, member no, membership no, member id, membership id, mem no, m/no, reg no, registration no, ' +
    'coop no, coop id, coop code, cooperative no',
  loose: 'code, id, id no, member, membership, ledger no, passbook no, card no',
};
const START: Names = {
  usual: 'start, starts, start month, starting date, date started, commencement date, effective date, effective from',
  loose: 'date, from, month, commencement, wef, with effect from',
};

const AS_OF = 'as of, as at, as at date, balance date, date as at';

const NAMES: Record<SheetType, Record<string, Names>> = {
  members: {
    username: { usual: 'login, login name, user id', loose: 'user' },
    firstName: { usual: 'given name, forename, christian name, fname', loose: 'other name, first' },
    lastName: { usual: 'surname, family name, lname', loose: 'last' },
    phoneNumber: {
      usual: 'phone, gsm, gsm no, mobile, mobile no, mobile phone, telephone, telephone no, tel, tel no, cell phone',
      loose: 'contact, contact no, whatsapp, whatsapp no, phone 1, phone no 1',
    },
    emailAddress: { usual: 'email, email id', loose: 'mail' },
    membershipCode: CODE,
    joinDate: {
      usual:
        'date joined, joined, joined on, joining date, date of joining, member since, registration date, ' +
        'date of registration, date registered, admission date, date of admission, date admitted',
    },
    [FULL_NAME]: { usual: 'name, full name, member name, name of member, name in full' },
  },
  contributions: {
    membershipCode: CODE,
    contributionDate: {
      usual: 'date of contribution, contribution month, deduction date, deduction month, payroll month',
      loose: 'date, month, period, payment date, date paid, date of payment',
    },
    voluntaryAmount: { usual: 'voluntary, voluntary contribution, additional, additional contribution' },
    savingsAmount: { usual: 'extra savings, fund savings amount, special savings', loose: 'savings' },
    amount: {
      usual: 'deducted, deduction, deduction amount, amount paid, amount contributed, contribution amount',
      loose: 'contribution, monthly contribution, monthly deduction',
    },
    loanRepayment: {
      usual: 'loan deduction, loan repayment amount, loan installment, loan refund, loan recovery',
      loose: 'loan, repayment, installment, installment due',
    },
  },
  mandates: {
    membershipCode: CODE,
    amount: {
      usual: 'mandate, mandate amount, monthly amount, monthly contribution, monthly deduction, monthly savings',
      loose: 'contribution, deduction, monthly',
    },
    startDate: START,
  },
  repayments: {
    membershipCode: CODE,
    numberOfRepayment: {
      usual: 'no of installments, installments paid, no of months, no of payments, repayment count',
      loose: 'installments, months, months paid',
    },
    amount: {
      usual: 'amount paid, amount repaid, repayment amount, loan repayment, payment amount',
      loose: 'amount deducted, payment, paid',
    },
    loanReferenceNumber: { usual: 'loan ref, loan ref no, loan no, loan id', loose: 'reference, ref, ref no' },
  },
  balances: {
    membershipCode: CODE,
    savings: { usual: 'savings balance, total savings, savings b/f, opening savings', loose: 'thrift, thrift savings' },
    investment: {
      usual: 'investment balance, total investment, investment b/f',
      loose: 'shares, share capital, shares balance',
    },
    profit: { usual: 'profit balance, total profit, profit b/f', loose: 'dividend, dividend balance' },
    monthsContributed: { usual: 'no of months, months paid, no of contributions', loose: 'months' },
    asOfDate: { usual: `${AS_OF}, balance as at`, loose: 'date' },
  },
  loans: {
    membershipCode: CODE,
    amount: {
      usual: 'principal, amount borrowed, amount granted, amount approved, amount disbursed, loan granted',
      loose: 'loan',
    },
    outstandingBalance: {
      usual: 'outstanding, amount outstanding, outstanding amount, balance outstanding, loan balance, amount owed',
      loose: 'balance',
    },
    installmentAmount: {
      usual: 'installment, monthly installment, monthly repayment, monthly deduction, repayment amount',
      loose: 'repayment, monthly',
    },
    startDate: { ...START, usual: `${START.usual}, date granted, loan date, date disbursed, disbursement date` },
    guarantors: { usual: 'guarantor codes, surety, sureties' },
    asOfDate: { usual: AS_OF },
    nextDueDate: {
      usual: 'next due, next installment date, next repayment date, next payment date, next deduction date',
    },
  },
};

const SHORT: Record<string, string> = { no: 'number', nos: 'number', num: 'number', amt: 'amount', bal: 'balance' };
const UNIT = /\((?:in )?(?:₦|=?n=?|ngn|naira|[#?]|optional|required|[dmy]+(?:[-/. ][dmy]+)+)\)| (?:in naira|ngn|n)$/g;

/** A key that is equal for headings that differ only in case, spacing, punctuation, plurals or a unit. */
const keyOf = (heading: string): string =>
  fold(heading)
    .replace(UNIT, '')
    .replace(/['’]s\b|\(s\)/g, '')
    .replace('#', ' no')
    .split(/[^a-z\d]+/)
    .map((word) => SHORT[word] ?? word)
    .join('')
    .replace('instalment', 'installment')
    .replace(/(member|saving|month)s/g, '$1')
    .replace(/(?<!^installment)s$/, '');

export interface Meaning {
  key: string;
  loose: boolean;
}

function dictionaryOf(type: SheetType): Map<string, Meaning> {
  const entries = (names: string | undefined, key: string, loose: boolean): [string, Meaning][] =>
    names?.split(', ').map((name) => [keyOf(name), { key, loose }]) ?? [];
  return new Map([
    ...Object.entries(NAMES[type]).flatMap(([key, { usual, loose }]) => [
      ...entries(loose, key, true),
      ...entries(usual, key, false),
    ]),
    ...SHEETS[type].columns.flatMap(({ key, label }) => entries(`${key}, ${label}`, key, false)),
  ]);
}

const DICTIONARIES = new Map(SHEET_TYPES.map((type) => [type, dictionaryOf(type)]));

const NAME = '^(?:full|member)?names?(?:infull|ofmember)?';
const SURNAME = '(?:surname|lastname|familyname)';
const OTHERS = '(?:firstname|othername|givenname)';
const PATTERNS: [SheetType, RegExp, string][] = [
  ['members', new RegExp(`(?:${NAME}|^)${SURNAME}(?:first|(?:and|then)?${OTHERS})$`), SURNAME_FIRST],
  ['members', new RegExp(`(?:${NAME}|^)(?:${SURNAME}last|${OTHERS}(?:first|(?:and|then)?${SURNAME}))$`), SURNAME_LAST],
  [
    'loans',
    /^(?:\d(?:st|nd|rd|th)|first|second|third)?(?:guarantors?|surety)(?:code|number)?[\dabc]?(?:code|number)?$/,
    'guarantors',
  ],
];

const LONGEST_HEADING = 100;

export function meaningOf(type: SheetType, heading: string): Meaning | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const name = keyOf(heading);
  const key = PATTERNS.find(([of, pattern]) => of === type && pattern.test(name))?.[2];
  return key ? { key, loose: false } : DICTIONARIES.get(type)?.get(name);
}

export const isKnownHeading = (text: string): boolean => SHEET_TYPES.some((type) => meaningOf(type, text));
