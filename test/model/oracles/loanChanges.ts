// Each kind of change to one loan: ₦60,000 owed over 12 months, by a member with savings of ₦100,000 and one guarantor.
import { aChangePreview } from '../../support/credit';
import { aGuarantor, aRunningLoan } from '../../support/requests';

export const LOAN = aRunningLoan({
  loanReferenceNumber: 'LN1-000001',
  requestAmount: 60_000,
  approvedLoanAmount: 60_000,
  outstandingLoanBalance: 60_000,
  tenorOfLoan: 12,
  installmentAmount: 5000,
  nextDueAmount: 5000,
  guarantors: [
    aGuarantor({ id: 5, membershipCode: 'COOP0005', firstName: 'Musa', lastName: 'Bello', status: 'ACCEPTED' }),
  ],
});

export interface Wish {
  /** The radio button that is chosen. */
  title: string;
  typed: { kind: string; amount?: string; months?: string; newGuarantors?: string };
  /** By field, where the form refuses it. */
  problems?: Record<string, string>;
  sent?: object;
  /** Where the server refuses it: its message, and the field that it names. */
  objection?: [message: string, field?: string];
  preview?: ReturnType<typeof aChangePreview>;
  /** What the preview says: for a tester, and as the texts on screen. */
  result?: string;
  shown?: string[];
}

/** By the name of the step that types it. */
export const WISHES: Record<string, Wish> = {
  'Ask to repay 60,000 from savings': {
    title: 'Repay from Savings',
    typed: { kind: 'REPAY_FROM_SAVINGS', amount: '60,000' },
    sent: { kind: 'REPAY_FROM_SAVINGS', amount: 60_000 },
    preview: aChangePreview({ owed: 0, installment: 0, lastDueDate: null, savings: 40_000 }),
    result: 'Nothing would be owed, and the savings would be ₦40,000.00.',
    shown: ['Owed₦60,000.00₦0.00', 'Savings₦100,000.00₦40,000.00'],
  },
  'Ask for 24 months': {
    title: 'Reschedule',
    typed: { kind: 'RESCHEDULE', months: '24' },
    sent: { kind: 'RESCHEDULE', months: 24 },
    preview: aChangePreview({ installment: 2500, lastDueDate: '2028-03-15' }, { consentOf: ['COOP0005'] }),
    result: 'The same debt would take ₦2,500.00 a month, if the guarantor consents.',
    shown: [
      'Owed₦60,000.00₦60,000.00',
      'Installment₦5,000.00₦2,500.00',
      'Mar 15, 2027Mar 15, 2028',
      'consent of COOP0005.',
    ],
  },
  'Ask for 30,000 more, over 12 months': {
    title: 'Top Up',
    typed: { kind: 'TOP_UP', amount: '30,000', months: '12', newGuarantors: '' },
    sent: { kind: 'TOP_UP', amount: 30_000, months: 12, newGuarantors: [] },
    preview: aChangePreview({ owed: 90_000, installment: 7500 }, { payout: 30_000, consentOf: ['COOP0005'] }),
    result: '₦90,000.00 would be owed, at ₦7,500.00 a month, with a payout of ₦30,000.00.',
    shown: ['Owed₦60,000.00₦90,000.00', 'Installment₦5,000.00₦7,500.00', 'Payout₦30,000.00'],
  },
  'Name another member as the guarantor': {
    title: 'Replace a Guarantor',
    typed: { kind: 'REPLACE_GUARANTOR', newGuarantors: ' coop0002' },
    sent: { kind: 'REPLACE_GUARANTOR', guarantor: 'COOP0005', newGuarantors: ['COOP0002'] },
    preview: aChangePreview({}, { consentOf: ['COOP0002'] }),
    result: 'The debt would stay as it is, and the new guarantor must consent.',
    shown: ['Owed₦60,000.00₦60,000.00', 'consent of COOP0002.'],
  },
  'Ask for 0 months': {
    title: 'Reschedule',
    typed: { kind: 'RESCHEDULE', months: '0' },
    problems: { months: 'Months must be a whole number from 1 to 120.' },
  },
  'Name two members in place of one guarantor': {
    title: 'Replace a Guarantor',
    typed: { kind: 'REPLACE_GUARANTOR', newGuarantors: 'COOP0002, COOP0003' },
    problems: { newGuarantors: 'Give the code of one member.' },
  },
  'Ask to repay a kobo more than is owed': {
    title: 'Repay from Savings',
    typed: { kind: 'REPAY_FROM_SAVINGS', amount: '60,000.01' },
    sent: { kind: 'REPAY_FROM_SAVINGS', amount: 60_000.01 },
    objection: ['LN1-000001 has ₦60,000.00 left to pay.', 'amount'],
  },
  'Ask for a write-off': {
    title: 'Write Off',
    typed: { kind: 'WRITE_OFF' },
    sent: { kind: 'WRITE_OFF' },
    objection: ['More can still be recovered on LN1-000001: the borrower has ₦115,000.00.'],
  },
};
