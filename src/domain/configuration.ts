import { kobo, type Kobo } from './money';
import type { Verdict } from './statuses';

export const REPAYMENT_OPTIONS = ['MONTHLY', 'QUARTERLY', 'BIANNUAL', 'ANNUALLY'] as const;
export type RepaymentOption = (typeof REPAYMENT_OPTIONS)[number];

export interface LoanPolicy {
  tenorOfLoan: number;
  maxPercentSavingsLoanable: number;
  fromPercentSavingsRequiresGuarantor: number;
  noOfGuarantorRequired: number;
  eligibleContributionPeriod: number;
  repaymentOptions: RepaymentOption[];
}

/** A kind of loan, such as Emergency. In these four terms it takes the place of the loan policy. */
export interface LoanKind extends Pick<
  LoanPolicy,
  'tenorOfLoan' | 'eligibleContributionPeriod' | 'noOfGuarantorRequired' | 'fromPercentSavingsRequiresGuarantor'
> {
  id: number;
  name: string;
  /** The most that one member may owe and ask for in this kind together. */
  cap: Kobo;
  isOffered: boolean;
}

export interface MandateConfig {
  minimumMandate: Kobo;
  maximumMandate: Kobo;
  isMultiple: boolean;
}

export interface ContributionConfig {
  percentOfSavings: number;
  percentageOfInvestment: number;
  noOfContributionBeforeInvestment: number;
  sendSmsAfterApproval: boolean;
  sendSmsForOutstanding: boolean;
}

export interface Configuration {
  loanPolicy: LoanPolicy;
  membershipConfig: {
    membershipCodePrefix: string;
    lengthOfDigitsAfterPrefix: number;
    confirmationMailAfterApproval: boolean;
    isMandatoryFieldsRequired: boolean;
  };
  contributionConfig: ContributionConfig;
  mandateConfig: MandateConfig;
  withdrawalPolicy: { eligibleContributionPeriod: number; withdrawalNotMoreThanSavings: boolean };
  loanDefaulter: { hasWarningLetter: boolean; canDeductFromGuarantor: boolean };
  /** A payout that one officer entered for a member must be decided by another. */
  requireSecondOfficer: boolean;
  /** Whatever gives money, or control over someone's money, waits for a second officer. */
  dualControl: boolean;
  /** An officer must sign in with a second factor. */
  requireSecondFactor: boolean;
  loanKinds?: LoanKind[];
  /** Set by the first offer of goods. */
  sellsGoods?: boolean;
}

/** The settings that guard against an insider, with their names on screen. */
export const SAFEGUARDS = {
  requireSecondOfficer: 'Require a second officer',
  dualControl: 'Dual control',
  requireSecondFactor: 'Require a second factor of officers',
} as const;
export type Safeguard = keyof typeof SAFEGUARDS;

export const newConfiguration = (membershipCodePrefix = 'COOP'): Configuration => ({
  loanPolicy: {
    tenorOfLoan: 12,
    maxPercentSavingsLoanable: 200,
    fromPercentSavingsRequiresGuarantor: 100,
    noOfGuarantorRequired: 2,
    eligibleContributionPeriod: 6,
    repaymentOptions: ['MONTHLY', 'QUARTERLY'],
  },
  membershipConfig: {
    membershipCodePrefix,
    lengthOfDigitsAfterPrefix: 4,
    confirmationMailAfterApproval: true,
    isMandatoryFieldsRequired: false,
  },
  contributionConfig: {
    percentOfSavings: 50,
    percentageOfInvestment: 50,
    noOfContributionBeforeInvestment: 3,
    sendSmsAfterApproval: false,
    sendSmsForOutstanding: false,
  },
  mandateConfig: { minimumMandate: kobo(5_000_00), maximumMandate: kobo(500_000_00), isMultiple: true },
  withdrawalPolicy: { eligibleContributionPeriod: 3, withdrawalNotMoreThanSavings: true },
  loanDefaulter: { hasWarningLetter: false, canDeductFromGuarantor: false },
  requireSecondOfficer: true,
  dualControl: false,
  requireSecondFactor: false,
});

/** A change is one to a running loan. A credit is whatever else pays nothing out, a batch included. */
export type Entered = 'payout' | 'correction' | 'change' | 'credit';

/** Whether the officer who entered this is barred from giving the verdict. They may always decline a credit or a change. */
export function needsSecondOfficer(
  settings: Partial<Pick<Configuration, Safeguard>> | undefined,
  what: Entered,
  verdict: Verdict,
): boolean {
  if (verdict === 'DECLINED' && (what === 'credit' || what === 'change')) return false;
  return settings?.dualControl === true || (what !== 'credit' && settings?.requireSecondOfficer === true);
}
