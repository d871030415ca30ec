export const PERMISSIONS = {
  'contributions:view': 'See contributions',
  'contributions:update': 'Record, approve and decline contributions',
  'loans:view': 'See loans',
  'loans:update': 'Approve and decline loans',
  'loanrepays:view': 'See loan repayments',
  'loanrepays:update': 'Record, approve and decline loan repayments',
  'users:view': 'See users',
  'users:update': 'Add, verify and edit users',
  'members:view': 'See members',
  'members:update': 'Suspend, close and reopen members',
  'mandates:create': 'Set mandates',
  'mandates:update': 'Approve and decline mandates',
  'investments:view': 'See investments',
  'investments:create': 'Add investments',
  'investments:update': 'Record the results of investments',
  'withdraws:view': 'See withdrawals',
  'withdraws:update': 'Approve and decline withdrawals',
  'wallets:view': 'See wallets',
  'wallets:update': 'Approve and decline wallet transactions',
  'configurations:view': 'See the configuration',
  'configurations:update': 'Change the configuration',
  'reports:view': 'See financial reports',
  'books:update': 'Correct the books, lock months and distribute profit',
  'audit:read': 'Read the audit log',
} as const;

export type Permission = keyof typeof PERMISSIONS;
export const EVERY_PERMISSION = '*';

export const STAFF_ROLES = ['superadmin', 'admin', 'secretary', 'auditor'] as const;
export const ROLES = [...STAFF_ROLES, 'member'] as const;
export type Role = (typeof ROLES)[number];

export const NAMED_PERMISSIONS = Object.keys(PERMISSIONS) as Permission[];

export const ROLE_PERMISSIONS: Record<Role, readonly (Permission | typeof EVERY_PERMISSION)[]> = {
  superadmin: [EVERY_PERMISSION],
  admin: NAMED_PERMISSIONS,
  secretary: [
    ...NAMED_PERMISSIONS.filter((name) => name.endsWith(':view') && name !== 'configurations:view'),
    'contributions:update',
    'loanrepays:update',
    'mandates:create',
    'mandates:update',
  ],
  auditor: [...NAMED_PERMISSIONS.filter((name) => name.endsWith(':view')), 'audit:read'],
  member: ['mandates:create'],
};

interface Grant {
  name: string;
}

/** Anyone who has roles and permissions: the signed-in user in the browser, the caller on the server. */
export interface Holder {
  roles: readonly (Grant & { permissions?: readonly Grant[] })[];
  permissions?: readonly Grant[];
}

/** Whether the role itself is held. `hasRole` is the check that a superadmin always passes. */
export const holdsRole = (user: Holder | null, role: Role): boolean =>
  user?.roles.some(({ name }) => name === role) ?? false;

export const hasRole = (user: Holder | null, role: Role): boolean =>
  holdsRole(user, 'superadmin') || holdsRole(user, role);

export const isStaff = (user: Holder | null): boolean => STAFF_ROLES.some((role) => holdsRole(user, role));

export function can(user: Holder | null, permission: string): boolean {
  if (!user) return false;
  const grants = [...user.roles.flatMap((role) => role.permissions ?? []), ...(user.permissions ?? [])];
  return holdsRole(user, 'superadmin') || grants.some(({ name }) => name === permission || name === EVERY_PERMISSION);
}

/** Whether the user may use a permission on other people's records. The member role covers only their own. */
export const canAsOfficer = (user: Holder | null, permission: string): boolean =>
  user !== null &&
  isStaff(user) &&
  can({ roles: user.roles.filter(({ name }) => name !== 'member'), permissions: user.permissions }, permission);

/** Nobody may grant a role that gives more than they hold themselves. */
export const canGrantRole = (user: Holder | null, role: Role): boolean =>
  role === 'superadmin'
    ? holdsRole(user, role)
    : role === 'member' || ROLE_PERMISSIONS[role].every((permission) => can(user, permission));

/** Any one of these lets an officer upload and match statements. What a match approves still needs its own. */
export const BANK_WORKERS: readonly Permission[] = ['contributions:update', 'books:update'];
export const BANK_VIEWERS: readonly Permission[] = ['reports:view', ...BANK_WORKERS];
