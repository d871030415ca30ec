import { z } from 'zod';
import { DEATH_STATUSES, LEAVING_REASONS } from '../domain/leaving';
import { ACCOUNT_TYPES, CLOSURE_STATUSES, CONTRIBUTION_MODES, RELATIONSHIPS } from '../domain/members';
import { codeKey } from '../domain/text';
import { accountGiven, accountInfo } from './accounts';
import { cooperative } from './cooperatives';
import { amount, day, id, inQuery, optionalPhone, optionalText, requiredText } from './fields';
import { mandate } from './mandates';
import { pageQuery } from './paging';

const accountType = z.enum(ACCOUNT_TYPES);
const relationship = z.enum(RELATIONSHIPS);
const kin = z.object({ firstName: z.string(), lastName: z.string(), relationship, phoneNumber: z.string().nullable() });
const modeOfContribution = z.object({
  modeType: z.enum(CONTRIBUTION_MODES),
});

export const staffNumber = optionalText
  .refine((value) => (value?.length ?? 0) <= 40, 'cannot have more than 40 characters')
  .transform((value) => value && codeKey(value));

/** A next of kin as a register gave them. */
const writtenKin = z.object({
  name: z.string(),
  relationship: z.string().nullable(),
  phoneNumber: z.string().nullable(),
});
export type WrittenKin = z.input<typeof writtenKin>;

export const nominee = z.object({
  name: z.string(),
  relationship: z.string().nullable(),
  phoneNumber: z.string().nullable(),
  share: z.number().describe('A percentage'),
  accountInfo: accountInfo.nullable(),
});
export type Nominee = z.input<typeof nominee>;

const leaving = z.object({
  reason: z.enum(LEAVING_REASONS),
  date: day,
  death: z.enum(DEATH_STATUSES).optional(),
  isAfterClosure: z.boolean().optional().describe('The member died as a debtor, so there is nothing to settle'),
  documentUrl: z.string().nullish(),
  takesPayees: z.boolean().optional().describe('The member named nobody, so an officer may name the payees'),
  recordedBy: id.nullish().describe('The user who recorded the death'),
});

export const member = z.object({
  id,
  membershipCode: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  emailAddress: z.string().nullable(),
  phoneNumber: z.string().nullable(),
  imageUrl: z.string().nullable(),
  joinDate: day,
  approvedMembership: z.boolean(),
  suspended: z.boolean(),
  closureStatus: z.enum(CLOSURE_STATUSES).nullable(),
  closed: z.boolean(),
  deleted: z.boolean().describe('Closed for good, with the personal details erased'),
  turnedDown: z.boolean().optional().describe('Present while the applicant stays turned down'),
  canInvest: z.boolean(),
  hasOutstandingLoan: z.boolean(),
  savingsBalance: amount,
  investmentBalance: amount,
  profitBalance: amount,
  clearedBalance: amount,
  unClearedBalance: amount,
  reservedSavings: amount.describe('What pending withdrawals reserve'),
  heldForGuarantees: amount,
  freeSavings: amount.describe('Savings less what is reserved and held'),
  outstandingLoanBalance: amount.describe('Everything that the member owes'),
  pendingLoanAmount: amount.describe('Asked for and not yet decided'),
  availableSavings: amount.describe('Free savings less what is owed, and never below zero'),
  availableInvestment: amount,
  availableProfit: amount,
  monthsContributed: z.number().describe('Months already begun that have an approved contribution'),
  accountInfo: accountInfo.extend({ accountType: accountType.nullable() }).nullable(),
  nextOfKin: kin.nullable(),
  nextOfKinTwo: kin.nullable(),
  kinAsWritten: z
    .object({ nextOfKin: writtenKin.optional(), nextOfKinTwo: writtenKin.optional() })
    .optional()
    .describe('From a register that gave no surname or no known relationship. Setting that next of kin removes it'),
  modeOfContribution: modeOfContribution.nullable(),
  staffNumber: z.string().nullish().describe('Their staff or IPPIS number, unique in the cooperative'),
  department: z.string().nullish(),
  address: z.string().nullish(),
  onPayroll: z.boolean().optional().describe("A member who is not is left off payroll's sheet"),
  leaving: leaving.optional().describe('Only where a reason was given'),
  nominees: z.array(nominee).optional(),
  writtenOffLeft: amount.optional().describe('What was written off and has not come in since'),
  cooperative,
  mandates: z.array(mandate),
});
export type Member = z.input<typeof member>;

const kinGiven = z.object({
  firstName: requiredText,
  lastName: requiredText,
  relationship,
  phoneNumber: optionalPhone,
});

/** What is left out stays, and null removes it. */
export const memberChange = z.object({
  firstName: requiredText.optional(),
  lastName: requiredText.optional(),
  phoneNumber: optionalPhone.optional(),
  imageUrl: optionalText.optional(),
  accountInfo: accountGiven.extend({ accountType: accountType.nullish().transform((type) => type ?? null) }).nullish(),
  nextOfKin: kinGiven.nullish(),
  nextOfKinTwo: kinGiven.nullish(),
  modeOfContribution: modeOfContribution.nullish(),
  address: optionalText.optional(),
  staffNumber: staffNumber.optional().describe('This and the next two are ignored without `members:update`'),
  department: optionalText.optional(),
  onPayroll: z.boolean().optional(),
});

/** Who a record belongs to, as lists show it. */
export const memberName = member
  .pick({ id: true, membershipCode: true, firstName: true, lastName: true })
  .extend({ closed: z.boolean().optional().describe('Present for a closed member') });

export const membersQuery = pageQuery(['firstName', 'membershipCode', 'emailAddress']).extend({
  status: inQuery(z.enum(['ACTIVE', 'PENDING', 'SUSPENDED', 'CLOSED', 'MANDATE_PENDING', 'REQUESTED']).optional()),
});
