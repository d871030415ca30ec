import { expect, test } from 'vitest';
import { membershipLabel, memberStatusLabel, standingOf } from '../../src/domain/members';
import { can, canGrantRole, hasRole, isStaff, ROLE_PERMISSIONS, ROLES, type Role } from '../../src/domain/permissions';

const grants = (names: readonly string[]) => names.map((name) => ({ name }));
const holder = (role: Role, ...direct: string[]) => ({
  roles: [{ name: role, permissions: grants(ROLE_PERMISSIONS[role]) }],
  permissions: grants(direct),
});

test.each([
  ['no one', null, false],
  ['a superadmin with no permissions listed', { roles: [{ name: 'superadmin' }] }, true],
  ['an admin', holder('admin'), true],
  ['a secretary', holder('secretary'), false],
  ['a secretary given it', holder('secretary', 'loans:update'), true],
  ['a secretary given *', holder('secretary', '*'), true],
])('loans:update, for %s', (_, user, allowed) => expect(can(user, 'loans:update')).toBe(allowed));

test('a role check passes for that role and for a superadmin, and only members are not staff', () => {
  expect(ROLES.filter((role) => hasRole(holder(role), 'secretary'))).toEqual(['superadmin', 'secretary']);
  expect(ROLES.filter((role) => !isStaff(holder(role)))).toEqual(['member']);
  expect([hasRole(null, 'member'), isStaff(null)]).toEqual([false, false]);
});

test.each([
  ['a superadmin', holder('superadmin'), ['superadmin', 'admin', 'secretary', 'auditor', 'member']],
  ['an admin given *', holder('admin', '*'), ['admin', 'secretary', 'auditor', 'member']],
  ['a secretary', holder('secretary', 'users:update'), ['secretary', 'member']],
])('%s grants no more than they hold', (_, user, roles) => {
  expect(ROLES.filter((role) => canGrantRole(user, role))).toEqual(roles);
});

test.each([
  [{}, 'active', 'Active', 'Active'],
  [{ approvedMembership: false }, 'unapproved', 'Pending Approval', 'Pending'],
  [{ suspended: true, closureStatus: 'REQUEST_ACCOUNT_CLOSE' }, 'suspended', 'Suspended', 'Suspended'],
  [{ closureStatus: 'REQUEST_ACCOUNT_CLOSE' }, 'closing', 'Closure Requested', 'Active'],
  [{ closureStatus: 'CLOSED' }, 'closed', 'Closed', 'Active'],
  [{ closureStatus: 'REQUEST_ACCOUNT_OPEN' }, 'closed', 'Re-open Requested', 'Active'],
  [{ closureStatus: 'CANCELLED' }, 'active', 'Cancelled Request', 'Active'],
  [{ closureStatus: 'CANCELLED', closed: true }, 'closed', 'Cancelled Request', 'Active'],
  [{ closureStatus: 'OPENED' }, 'active', 'Active', 'Active'],
] as const)('a member with %j is %s', (change, ...expected) => {
  const flags = { approvedMembership: true, suspended: false, closureStatus: null, ...change };
  expect([standingOf(flags), memberStatusLabel(flags), membershipLabel(flags)]).toEqual(expected);
});
