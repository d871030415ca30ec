// What treasurers call each column. A name in `loose` is used only where no column has a better one.
import { SHEET_TYPES, SHEETS, type NameOrder, type ReadType } from '../../../../src/domain/sheets';
import { fold } from '../../../../src/domain/text';

interface Names {
  usual?: string;
  loose?: string;
}

const CODE: Names = {
  usual:
    'member code, member no, membership no, member id, membership id, mem no, m/no, reg no, registration no, ' +
    'coop no, coop id, coop code, cooperative no',
  loose: 'code, id, id no, member, membership, ledger no, passbook no, card no',
};
const STAFF: Names = {
  usual:
    'staff no, staff id, staff id no, ippis, ippis no, ippis id, employee no, employee id, emp no, emp id, ' +
    'personnel no, payroll no, payroll id, oracle no, psn',
  loose: 'pf no, p/f no, file no, personal file no, service no, force no, computer no, sp no, employee code',
};
const WHOLE_NAME =
  'name, full name, member name, name of member, name in full, employee name, staff name, name of staff, ' +
  'name of employee';
const WHOSE: Record<string, Names> = {
  membershipCode: CODE,
  staffNumber: STAFF,
  nameInSheet: { usual: `${WHOLE_NAME}, surname, last name, first name, other name, middle name` },
};
const ROW_TOTAL: Names = {
  usual: 'total, grand total, total amount, total deduction, total deducted, total paid, total remitted, total balance',
};
const kin = (names: string[], parts: string): string =>
  names.flatMap((name) => parts.split(', ').flatMap((part) => [`${name} ${part}`, `${part} of ${name}`])).join(', ');
const KIN = ['next of kin', 'nok'];
const START: Names = {
  usual: 'start, starts, start month, starting date, date started, commencement date, effective date, effective from',
  loose: 'date, from, month, commencement, wef, with effect from',
};

const AS_OF = 'as of, as at, as at date, balance date, date as at';

const NAMES: Record<ReadType, Record<string, Names>> = {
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
    staffNumber: STAFF,
    joinDate: {
      usual:
        'date joined, joined, joined on, joining date, date of joining, member since, registration date, ' +
        'date of registration, date registered, admission date, date of admission, date admitted',
    },
    nameInSheet: { usual: WHOLE_NAME },
    department: { usual: 'dept', loose: 'unit, ministry, mda, faculty, section' },
    onPayroll: { usual: 'payroll' },
    address: { usual: 'home address, residential address, contact address, house address', loose: 'residence' },
    bankName: { usual: 'name of bank, bankers' },
    accountNumber: { usual: 'acct no, acc no, a/c no, bank account no, nuban, nuban no', loose: 'bank account' },
    accountName: { usual: 'acct name, acc name, a/c name, name on account' },
    accountType: { usual: 'acct type, a/c type, type of account' },
    contributionMode: { usual: 'mode of payment, payment mode, payment method, method of payment', loose: 'mode' },
    kinName: { usual: `nok, ${kin(KIN, 'name')}` },
    kinRelationship: { usual: kin(KIN, 'relationship'), loose: 'relationship, relationship with next of kin' },
    kinPhone: { usual: kin(KIN, 'phone, phone no, gsm, gsm no, tel, mobile') },
  },
  contributions: {
    ...WHOSE,
    contributionDate: {
      usual: 'date of contribution, contribution month, deduction date, deduction month, payroll month',
      loose: 'date, month, period, period name, pay period, payment date, date paid, date of payment',
    },
    year: { usual: 'year' },
    voluntaryAmount: { usual: 'voluntary, voluntary contribution, additional, additional contribution' },
    savingsAmount: { usual: 'extra savings, fund savings amount, special savings', loose: 'savings' },
    amount: {
      usual:
        'deducted, deduction, deduction amount, amount paid, amount contributed, contribution amount, actual, ' +
        'actual deduction, actual amount, actual deducted, actual amount deducted, amount remitted, amount received',
      loose:
        'contribution, monthly contribution, monthly deduction, thrift, monthly thrift, thrift savings, ' +
        'monthly savings, ordinary savings, regular savings, compulsory savings',
    },
    loanRepayment: {
      usual: 'loan deduction, loan repayment amount, loan installment, loan refund, loan recovery',
      loose: 'loan, repayment, installment, installment due',
    },
    sheetTotal: ROW_TOTAL,
  },
  mandates: {
    ...WHOSE,
    amount: {
      usual: 'mandate, mandate amount, monthly amount, monthly contribution, monthly deduction, monthly savings',
      loose: 'contribution, deduction, monthly, thrift, monthly thrift',
    },
    startDate: START,
  },
  repayments: {
    ...WHOSE,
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
    ...WHOSE,
    savings: {
      usual: 'savings balance, total savings, savings b/f, savings c/f, opening savings, closing savings',
      loose: 'thrift, thrift savings',
    },
    investment: {
      usual: 'investment balance, total investment, investment b/f, investment c/f',
      loose: 'shares, share capital, shares balance',
    },
    profit: { usual: 'profit balance, total profit, profit b/f, profit c/f', loose: 'dividend, dividend balance' },
    monthsContributed: { usual: 'no of months, months paid, no of contributions', loose: 'months' },
    asOfDate: { usual: `${AS_OF}, balance as at`, loose: 'date' },
    sheetTotal: ROW_TOTAL,
  },
  loans: {
    ...WHOSE,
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
  statement: {
    date: {
      usual:
        'trans date, transaction date, txn date, tran date, posted date, post date, posting date, date posted, ' +
        'entry date, book date, date/time, trans time, transaction time',
      loose: 'value date, val date, time',
    },
    narration: {
      usual:
        'description, remarks, details, transaction details, transaction description, particulars, narrative, ' +
        'to/from, sender, beneficiary, memo',
    },
    reference: {
      usual: 'ref, ref no, reference no, transaction ref, transaction reference',
      loose: 'transaction id, trans id, session id, chq no, cheque no',
    },
    debit: { usual: 'dr, debit amount, withdrawal, paid out, outflow' },
    credit: { usual: 'cr, credit amount, deposit, lodgement, lodgment, paid in, inflow' },
    amount: { usual: 'transaction amount, money in/out' },
    side: { usual: 'dr/cr, cr/dr, d/c, debit/credit, credit/debit', loose: 'type, transaction type' },
    balance: { usual: 'running balance, balance after, account balance', loose: 'closing balance, available balance' },
  },
};

const SHORT: Record<string, string> = { no: 'number', nos: 'number', num: 'number', amt: 'amount', bal: 'balance' };
const UNIT = /\((?:in )?(?:₦|=?n=?|ngn|naira|[#?]|optional|required|[dmy]+(?:[-/. ][dmy]+)+)\)| (?:in naira|ngn|n)$/g;

/** A key that is equal for headings that differ only in case, spacing, punctuation, plurals or a unit. */
export const keyOf = (heading: string): string =>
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
  nameOrder?: NameOrder;
}

function dictionaryOf(type: ReadType): Map<string, Meaning> {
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

const DICTIONARIES = new Map((Object.keys(NAMES) as ReadType[]).map((type) => [type, dictionaryOf(type)]));

const NAME = '^(?:full|member)?names?(?:infull|ofmember)?';
const SURNAME = '(?:surname|lastname|familyname)';
const OTHERS = '(?:firstname|othername|givenname)';
const ORDERED_NAMES: [RegExp, NameOrder][] = [
  [new RegExp(`(?:${NAME}|^)${SURNAME}(?:first|(?:and|then)?${OTHERS})$`), 'SURNAME_FIRST'],
  [new RegExp(`(?:${NAME}|^)(?:${SURNAME}last|${OTHERS}(?:first|(?:and|then)?${SURNAME}))$`), 'SURNAME_LAST'],
];
const GUARANTOR =
  /^(?:\d(?:st|nd|rd|th)|first|second|third)?(?:guarantors?|surety)(?:code|number)?[\dabc]?(?:code|number)?$/;

export const LONGEST_HEADING = 100;

export function meaningOf(type: ReadType, heading: string): Meaning | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const name = keyOf(heading);
  if (type === 'loans' && GUARANTOR.test(name)) return { key: 'guarantors', loose: false };
  const nameOrder = type !== 'statement' && ORDERED_NAMES.find(([pattern]) => pattern.test(name))?.[1];
  return nameOrder ? { key: 'nameInSheet', loose: false, nameOrder } : DICTIONARIES.get(type)?.get(name);
}

export const isKnownHeading = (text: string): boolean => SHEET_TYPES.some((type) => meaningOf(type, text));
