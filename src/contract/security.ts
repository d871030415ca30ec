// A user's sign-ins, second factor and e-mail address.
import { z } from 'zod';
import { passwordChange } from './access';
import { instant, optionalEmail, requiredText } from './fields';

export const signInRecord = z.object({
  id: z.string(),
  current: z.boolean().describe('Whether this request was made with it'),
  device: z.string().nullable(),
  address: z.string().nullable(),
  startedAt: instant,
  expiresAt: instant,
});
export type SignInRecord = z.input<typeof signInRecord>;

export const signInParams = z.object({ id: requiredText });

export const ownPassword = passwordChange.pick({ currentPassword: true });

export const secondFactor = z.object({
  enabled: z.boolean(),
  required: z.boolean().describe('Whether the cooperative requires it of this user'),
  recoveryCodesLeft: z.number().int(),
});
export type SecondFactor = z.input<typeof secondFactor>;

export const factorSecret = z.object({
  secret: z.string().describe('160 bits, in base 32'),
  uri: z.string().describe('The otpauth: address, for a QR code'),
});
export type FactorSecret = z.input<typeof factorSecret>;

export const factorSetUp = ownPassword.extend({
  secret: z.string().regex(/^[A-Z2-7]{32}$/, 'must be 32 characters of base 32'),
  code: requiredText.describe('What the app shows for that secret'),
});
export type FactorSetUp = z.input<typeof factorSetUp>;

export const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()).describe('They are given only this once') });

export const newEmail = z.object({ emailAddress: requiredText.pipe(optionalEmail as z.ZodType<string, string>) });
export const ownNewEmail = newEmail.extend(ownPassword.shape);
export type OwnNewEmail = z.input<typeof ownNewEmail>;

export const emailLinkSent = z.object({ expiresAt: instant.describe('When the link that was mailed stops working') });
