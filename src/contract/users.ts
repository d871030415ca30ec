import { z } from 'zod';
import { ROLES } from '../domain/permissions';
import { configuration } from './cooperatives';
import { id, inQuery, instant, optionalEmail, optionalPhone, optionalText, password, requiredText } from './fields';
import { member } from './members';
import { pageQuery } from './paging';

export const permission = z.object({ id: z.string(), name: z.string(), description: z.string(), enabled: z.boolean() });

export type PermissionReply = z.input<typeof permission>;

export const role = z.object({ id: z.string(), name: z.enum(ROLES), permissions: z.array(permission) });
export type RoleReply = z.input<typeof role>;

export const user = z.object({
  id,
  username: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  emailAddress: z.string().nullable(),
  email: z.string().nullable(),
  phoneNumber: z.string().nullable(),
  imageUrl: z.string().nullable(),
  active: z.boolean(),
  verified: z.boolean(),
  hasPassword: z.boolean(),
  hasSecondFactor: z.boolean().optional(),
  linkCopyable: z.boolean().describe('Whether staff with users:update may copy a set-password link for this user'),
  emailVerificationCode: z.string().nullable().optional(),
  turnedDownFor: z.string().optional().describe('Present, as the reason, while an applicant stays turned down'),
  createdAt: instant,
  roles: z.array(role),
  permissions: z.array(permission),
  members: z.array(member),
  configuration: configuration.extend({ timeZone: z.string().optional() }),
});
export type User = z.input<typeof user>;

export const newUser = z.object({
  firstName: requiredText,
  lastName: requiredText,
  // Without an @, a username can never be mistaken for someone else's e-mail address at sign-in.
  username: requiredText.max(100).refine((name) => !name.includes('@'), 'cannot contain @'),
  emailAddress: optionalEmail,
  phoneNumber: optionalPhone,
  password,
  roleNames: z.array(z.enum(ROLES)).max(ROLES.length).nullish(),
});
export type NewUser = z.input<typeof newUser>;

export const userProfileChange = z.object({
  firstName: requiredText.optional(),
  lastName: requiredText.optional(),
  phoneNumber: optionalPhone.optional().describe('Taken only from the user themselves'),
  imageUrl: optionalText.optional(),
});

export const turningDown = z.object({ reason: requiredText.describe('It is mailed to the applicant') });

export const usersQuery = pageQuery(['firstName', 'emailAddress', 'phoneNumber', 'username']).extend({
  role: inQuery(z.enum([...ROLES, 'staff']).optional()),
  status: inQuery(z.enum(['ACTIVE', 'INACTIVE']).optional()),
});
