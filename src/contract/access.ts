import { z } from 'zod';
import { LIMITS } from '../domain/limits';
import { ROLES } from '../domain/permissions';
import { instant, password, requiredText } from './fields';

const userIds = z
  .array(z.number().int().min(1).max(2_147_483_647))
  .min(1, 'Choose at least one user.')
  .max(LIMITS.rows);

export const roleChange = z.object({
  userIds,
  roleIds: z.array(z.enum(ROLES)).min(1, 'Choose at least one role.').max(ROLES.length),
});
export const permissionChange = z.object({
  userIds,
  permIds: z.array(requiredText).min(1, 'Choose at least one permission.').max(100),
});
export const manyUsers = z.object({ userIds });

export const passwordLink = z.object({ link: z.string(), expiresAt: instant });
export type PasswordLink = z.input<typeof passwordLink>;

export const passwordChange = z.object({
  currentPassword: z.string().min(1).max(LIMITS.textLength),
  newPassword: password,
});
export type PasswordChange = z.input<typeof passwordChange>;

export const renewed = z.object({ token: z.string().describe('Every earlier token has ended') });
