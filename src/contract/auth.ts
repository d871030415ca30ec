import { z } from 'zod';
import { LIMITS } from '../domain/limits';
import { optionalText, password, requiredText } from './fields';
import { user } from './users';

export const credentials = z.object({
  uniqueParameter: requiredText,
  password: z.string().min(1).max(LIMITS.textLength),
  secondFactorCode: optionalText
    .optional()
    .describe("An app's code or a recovery code, for a user who has a second factor"),
});
export type Credentials = z.input<typeof credentials>;

export const signedIn = z.object({ token: z.string(), user });
export type SignedIn = z.input<typeof signedIn>;

export const resetLinkRequest = z.object({ identifier: requiredText });

export const passwordReset = z.object({
  verificationCode: requiredText,
  uniqueParameter: requiredText,
  newPassword: password,
});
export type PasswordReset = z.input<typeof passwordReset>;

export const emailConfirmation = z.object({ verificationCode: requiredText });
