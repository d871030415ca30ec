// The rows that the bulk routes take, and the records that only an upload makes.
import { z } from 'zod';
import { codeKey } from '../domain/text';
import { bookLate, receivedOn } from './dating';
import {
  amount,
  amountOrZero,
  batchId,
  code,
  day,
  dayGiven,
  id,
  optionalEmail,
  optionalPhone,
  optionalText,
  positiveAmount,
  requiredText,
  uploadFields,
} from './fields';
import { memberName, staffNumber } from './members';
import { expectedTotal, requestFields, requestStatus } from './requests';

const count = z.number().int().min(0).max(1200).nullish();
const optionalCode = optionalText.transform((value) => value && codeKey(value));

// A code stands in for a username, goes into addresses, and is listed with commas in a sheet's Guarantors.
const CODE_SHAPE = /^[A-Z0-9][A-Z0-9 ./_-]{0,39}$/;

export const memberRow = z.object({
  row: uploadFields.row,
  firstName: requiredText,
  lastName: requiredText,
  username: optionalText
    .refine((name) => !name?.includes('@'), 'cannot contain @')
    .refine((name) => (name?.length ?? 0) <= 100, 'cannot have more than 100 characters')
    .describe('Without it, the membership code'),
  phoneNumber: optionalPhone,
  emailAddress: optionalEmail,
  membershipCode: optionalCode
    .refine(
      (value) => value === null || CODE_SHAPE.test(value),
      'must be up to 40 letters and digits, which a space, dot, slash, hyphen or underscore may separate',
    )
    .describe('Without it, the next in the series'),
  joinDate: dayGiven.nullish().describe('Without it, today'),
  update: z.boolean().nullish().describe('If the member exists, changes their details. A field that is left out stays'),
  staffNumber,
  department: optionalText,
  onPayroll: optionalText.describe('Yes or No'),
  address: optionalText,
  bankName: optionalText,
  accountNumber: optionalText,
  accountName: optionalText,
  accountType: optionalText,
  contributionMode: optionalText,
  kinName: optionalText,
  kinRelationship: optionalText,
  kinPhone: optionalPhone,
  secondKinName: optionalText,
  secondKinRelationship: optionalText,
  secondKinPhone: optionalPhone,
});

/** Far less than a user, since there may be 50,000 of them. */
export const importedUser = z.object({
  id,
  username: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  emailAddress: z.string().nullable(),
  phoneNumber: z.string().nullable(),
  members: z.array(z.object({ id, membershipCode: z.string(), joinDate: day, approvedMembership: z.boolean() })),
});

export const mandateRow = z.object({
  row: uploadFields.row,
  membershipCode: code,
  amount: positiveAmount,
  startDate: dayGiven,
  name: optionalText,
});

export const repaymentRow = z.object({
  ...uploadFields,
  membershipCode: code,
  numberOfRepayment: count,
  expectedTotal,
  receivedOn,
  bookLate,
  amount: amount.nullish().describe('In place of numberOfRepayment'),
  loanReferenceNumber: optionalCode.describe('Without it, the oldest outstanding loan'),
});

export const balanceRow = z.object({
  row: uploadFields.row,
  membershipCode: code,
  savings: amountOrZero,
  investment: amountOrZero,
  profit: amountOrZero,
  monthsContributed: count,
  asOfDate: dayGiven,
  bookLate,
});

export const openingBalance = z.object({
  ...requestFields,
  referenceNumber: z.string(),
  member: memberName,
  savings: amount,
  investment: amount,
  profit: amount,
  monthsContributed: z.number(),
  asOfDate: day,
  status: requestStatus,
  batchId,
});

export const loanRow = z.object({
  row: uploadFields.row,
  membershipCode: code,
  amount: positiveAmount,
  outstandingBalance: positiveAmount,
  installmentAmount: positiveAmount,
  startDate: dayGiven,
  asOfDate: dayGiven.nullish().describe('The day on which that balance was owed. Without it, the day of approval'),
  nextDueDate: dayGiven
    .nullish()
    .describe('Without it, the end of the first month that `asOfDate` does not cover, or of the month of approval'),
  bookLate,
  guarantors: z
    .preprocess(
      (value) => (typeof value === 'string' ? value.split(/[,;]/) : value),
      z.array(optionalCode).max(50).nullish(),
    )
    .transform((codes) => (codes ?? []).filter((each) => each !== null))
    .describe('Membership codes: a list, or one text with commas between them'),
});
