import { SAFEGUARDS } from '../../domain/configuration';

export const SETTING_TABS = [
  'Loan Policy',
  'Membership',
  'Contributions',
  'Mandates',
  'Withdrawals',
  'Loan Defaulter',
  'Cooperative',
] as const;
export type SettingTab = (typeof SETTING_TABS)[number];

export interface SettingField {
  /** The field's path in the configuration. */
  path: string;
  label: string;
  kind: 'number' | 'amount' | 'text' | 'switch' | 'sms' | 'repaymentOptions';
  hint?: string;
}

type Row = [name: string, label: string, kind: SettingField['kind'], hint?: string];

const under = (group: string, rows: Row[]): SettingField[] =>
  rows.map(([name, label, kind, hint]) => ({ path: group + name, label, kind, hint }));

const ELIGIBLE: Row = [
  'eligibleContributionPeriod',
  'Eligible Contribution Period (Months)',
  'number',
  'Months of approved contributions that a member needs first. It may be 0.',
];

export const SETTING_FIELDS: Record<SettingTab, SettingField[]> = {
  'Loan Policy': under('loanPolicy.', [
    ['tenorOfLoan', 'Tenor of Loan (Months)', 'number', 'A loan already requested keeps its tenor.'],
    ELIGIBLE,
    ['maxPercentSavingsLoanable', 'Maximum Loanable (% of Savings)', 'number'],
    ['fromPercentSavingsRequiresGuarantor', 'Guarantors Required Above (% of Savings)', 'number'],
    ['noOfGuarantorRequired', 'Number of Guarantors', 'number'],
    ['repaymentOptions', 'Repayment Options', 'repaymentOptions'],
  ]),
  Membership: under('membershipConfig.', [
    ['membershipCodePrefix', 'Membership Code Prefix', 'text', 'For new members. Existing codes stay as they are.'],
    ['lengthOfDigitsAfterPrefix', 'Digits After Prefix', 'number'],
    ['confirmationMailAfterApproval', 'Send a confirmation mail after approval', 'switch'],
    ['isMandatoryFieldsRequired', 'Require next of kin and bank details', 'switch', 'Before a loan or a withdrawal.'],
  ]),
  Contributions: under('contributionConfig.', [
    ['percentOfSavings', 'Share to Savings (%)', 'number'],
    ['percentageOfInvestment', 'Share to Investment (%)', 'number', 'The two shares add up to 100.'],
    [
      'noOfContributionBeforeInvestment',
      'Contributions Before Investment',
      'number',
      'Until then, all of it goes to savings.',
    ],
    ['sendSmsAfterApproval', 'Send an SMS after approval', 'sms'],
    ['sendSmsForOutstanding', 'Send an SMS for an outstanding month', 'sms'],
  ]),
  Mandates: under('mandateConfig.', [
    ['minimumMandate', 'Minimum Mandate', 'amount'],
    ['maximumMandate', 'Maximum Mandate', 'amount'],
    [
      'isMultiple',
      'Multiples of the minimum only',
      'switch',
      'Amounts must be multiples of the minimum (for example 20k, 40k). Otherwise any amount above the minimum is allowed.',
    ],
  ]),
  Withdrawals: under('withdrawalPolicy.', [
    ELIGIBLE,
    [
      'withdrawalNotMoreThanSavings',
      'Withdrawal cannot be more than savings',
      'switch',
      'When off, a member who owes nothing can go on into investment.',
    ],
  ]),
  'Loan Defaulter': under('loanDefaulter.', [
    ['hasWarningLetter', 'Send a warning letter', 'switch', 'Officers can warn a late borrower from the Arrears page.'],
    [
      'canDeductFromGuarantor',
      'Allow deduction from guarantors',
      'switch',
      'Officers can recover overdue installments: from the borrower first, then from the guarantors.',
    ],
  ]),
  Cooperative: [
    ...under('cooperative.', [
      ['name', 'Cooperative Name', 'text'],
      ['contacts.address', 'Address', 'text'],
      ['contacts.phoneNumber', 'Phone Number', 'text'],
      ['contacts.emailAddress', 'Email Address', 'text'],
      ['paymentAccount.bankName', 'Bank Name', 'text', 'Members see this account when they pay.'],
      ['paymentAccount.accountNumber', 'Account Number', 'text'],
      ['paymentAccount.accountName', 'Account Name', 'text'],
    ]),
    ...under('', [
      [
        'requireSecondOfficer',
        SAFEGUARDS.requireSecondOfficer,
        'switch',
        'A payout or a correction that one officer enters is decided by another.',
      ],
      [
        'dualControl',
        SAFEGUARDS.dualControl,
        'switch',
        'A second officer also approves new members, batches, closures, investments, bank accounts, password links and staff roles. It needs two active admins, and both to turn it off.',
      ],
      [
        'requireSecondFactor',
        SAFEGUARDS.requireSecondFactor,
        'switch',
        'Each officer must set up an authenticator app before doing anything in the back office.',
      ],
    ]),
    ...[0, 1].flatMap((index) =>
      under(`cooperative.testimonials.${index}.`, [
        [
          'name',
          `Testimonial ${index + 1}: Member's Name`,
          'text',
          'Shown on the landing page, so ask the member first.',
        ],
        ['text', `Testimonial ${index + 1}: Their Words`, 'text'],
      ]),
    ),
  ],
};
