import { z } from 'zod';
import { REPAYMENT_OPTIONS } from '../domain/configuration';
import { FEATURES } from '../domain/features';
import { accountInfo } from './accounts';
import { amount, id } from './fields';

export const loanKind = z.object({
  id,
  name: z.string(),
  cap: amount.describe('The most that one member may owe and ask for in this kind together'),
  tenorOfLoan: z.number().describe('Its most months'),
  eligibleContributionPeriod: z.number(),
  noOfGuarantorRequired: z.number(),
  fromPercentSavingsRequiresGuarantor: z.number(),
  isOffered: z.boolean(),
});
export type LoanKindReply = z.input<typeof loanKind>;

export const configuration = z.object({
  id,
  loanPolicy: z.object({
    tenorOfLoan: z.number(),
    maxPercentSavingsLoanable: z.number(),
    fromPercentSavingsRequiresGuarantor: z.number(),
    noOfGuarantorRequired: z.number(),
    eligibleContributionPeriod: z.number(),
    repaymentOptions: z.array(z.enum(REPAYMENT_OPTIONS)),
  }),
  membershipConfig: z.object({
    membershipCodePrefix: z.string(),
    lengthOfDigitsAfterPrefix: z.number(),
    confirmationMailAfterApproval: z.boolean(),
    isMandatoryFieldsRequired: z.boolean(),
  }),
  contributionConfig: z.object({
    percentOfSavings: z.number(),
    percentageOfInvestment: z.number(),
    noOfContributionBeforeInvestment: z.number(),
    sendSmsAfterApproval: z.boolean(),
    sendSmsForOutstanding: z.boolean(),
  }),
  mandateConfig: z.object({ minimumMandate: amount, maximumMandate: amount, isMultiple: z.boolean() }),
  withdrawalPolicy: z.object({ eligibleContributionPeriod: z.number(), withdrawalNotMoreThanSavings: z.boolean() }),
  loanDefaulter: z.object({ hasWarningLetter: z.boolean(), canDeductFromGuarantor: z.boolean() }),
  requireSecondOfficer: z.boolean(),
  dualControl: z.boolean(),
  requireSecondFactor: z.boolean(),
  loanKinds: z.array(loanKind).optional(),
  sellsGoods: z.boolean().optional().describe('Present once there has been an offer of goods'),
});
export type ConfigurationReply = z.input<typeof configuration>;

export const cooperative = z.object({
  id,
  name: z.string(),
  timeZone: z.string(),
  configuration,
  paymentAccount: accountInfo.nullable().describe('Where members pay in'),
});

/** What a visitor may know. */
export const cooperativeProfile = z.object({
  name: z.string(),
  contacts: z.object({
    address: z.string().nullable(),
    phoneNumber: z.string().nullable(),
    emailAddress: z.string().nullable(),
  }),
  testimonials: z.array(z.object({ name: z.string(), text: z.string() })),
});
export type CooperativeProfile = z.input<typeof cooperativeProfile>;

export const health = z.object({ status: z.literal('ok'), features: z.array(z.enum(FEATURES)) });
