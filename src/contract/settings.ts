import { z } from 'zod';
import { REPAYMENT_OPTIONS } from '../domain/configuration';
import { LIMITS } from '../domain/limits';
import { accountGiven, accountInfo } from './accounts';
import { configuration, cooperativeProfile } from './cooperatives';
import { loanMonths, optionalEmail, optionalPhone, optionalText, positiveAmount, requiredText, text } from './fields';

/** The configuration as System Configuration edits it. */
export const settings = configuration.extend({
  cooperative: cooperativeProfile.extend({ paymentAccount: accountInfo.nullable() }),
  smsAvailable: z.boolean().describe('Whether the server has an SMS provider set up'),
});
export type Settings = z.input<typeof settings>;

const { loanPolicy, membershipConfig } = configuration.shape;

/** The whole configuration. The three safeguards and `cooperative`, which are additions, stay as they are when left out. */
export const settingsChange = configuration.omit({ id: true, loanKinds: true, sellsGoods: true }).extend({
  loanPolicy: loanPolicy.extend({ repaymentOptions: z.array(z.enum(REPAYMENT_OPTIONS)).max(REPAYMENT_OPTIONS.length) }),
  membershipConfig: membershipConfig.extend({ membershipCodePrefix: text }),
  requireSecondOfficer: z.boolean().optional(),
  dualControl: z.boolean().optional(),
  requireSecondFactor: z.boolean().optional(),
  cooperative: z
    .object({
      name: requiredText.max(200),
      contacts: z.object({ address: optionalText, phoneNumber: optionalPhone, emailAddress: optionalEmail }),
      paymentAccount: accountGiven.nullable(),
      testimonials: z.array(z.object({ name: requiredText, text: requiredText })).max(2),
    })
    .optional(),
});

export const loanKindChange = z.object({
  name: requiredText.max(60),
  cap: positiveAmount,
  tenorOfLoan: loanMonths,
  eligibleContributionPeriod: z.number().int().min(0).max(LIMITS.loanMonths),
  noOfGuarantorRequired: z.number().int().min(0).max(LIMITS.guarantors),
  fromPercentSavingsRequiresGuarantor: z.number().min(0).max(10_000).multipleOf(0.01),
  isOffered: z.boolean().default(true),
});
export type LoanKindChange = z.input<typeof loanKindChange>;
