import { describe, expect, it } from 'vitest';
import { userDetails } from '../../../src/machines/staff/users';
import { reconsider, turnDown, verifyMany } from '../../../src/machines/staff/approval';
import { manageAccess, permissionsOffered } from '../../../src/machines/staff/manageAccess';
import {
  copyPasswordLink,
  downloadPasswordLinks,
  mailPasswordLink,
  toggleActive,
} from '../../../src/machines/staff/userActions';
import {
  ada,
  admin,
  aRole,
  aUser,
  inOffice,
  OFFLINE,
  refusal,
  secretary,
  superadmin,
  UNREACHABLE,
} from '../../support/samples';
import { offers, open } from '../harness/configuration';

describe('manageAccess', () => {
  const permission = (name: string, enabled = true) => ({ id: name, name, description: name, enabled });
  const permissions = [
    permission('*'),
    permission('loans:update'),
    permission('reports:view'),
    permission('retired', false),
  ];
  const target = aUser({ roles: [aRole('member'), aRole('secretary')], permissions: [permission('loans:update')] });

  async function serve(form, user = target) {
    await form.answer('users.get', user);
    await form.answer(
      'users.roles',
      (['superadmin', 'admin', 'secretary', 'member'] as const).map((name) => aRole(name)),
    );
    await form.answer('access.permissions', permissions);
  }
  async function managing(officer, user = target) {
    const form = open(manageAccess, inOffice(officer), user);
    await serve(form, user);
    return form;
  }
  const offered = (list) => Object.fromEntries(list.map(({ name, grantable }) => [name, grantable]));

  it('offers neither member nor superadmin, no disabled permission, and * to a superadmin alone', async () => {
    const [all, some] = [(await managing(superadmin)).context().data, (await managing(admin)).context().data];
    expect(offered(all.roles)).toEqual({ admin: true, secretary: true });
    expect(offered(all.permissions)).toEqual({ '*': true, 'loans:update': true, 'reports:view': true });
    expect(offered(some.permissions)).toEqual({ 'loans:update': true, 'reports:view': false });
  });

  it('sends only the differences', async () => {
    const form = await managing(superadmin);
    form.submit({ roleIds: ['member', 'admin'], permIds: ['loans:update', 'reports:view'] });
    await serve(form);
    expect(form.sent('access.change')).toEqual([
      [7, { roleIds: ['admin'], permIds: ['reports:view'] }, { roleIds: ['secretary'], permIds: [] }],
    ]);
    await form.fail('access.change', refusal(500));
    expect(form.context().problems).toEqual({ form: 'An error occurred while updating.' });
  });

  it('sends nothing of a change that would leave no role', async () => {
    const form = await managing(superadmin, aUser({ roles: [aRole('secretary')] }));
    expect(form.refuses({ roleIds: [], permIds: ['reports:view'] })).toEqual({
      roleIds: 'Ada Okafor would have no role left. Give another, or deactivate the user.',
    });
  });

  it.for([
    [['member'], [], []],
    [['member'], ['loans:update'], ['loans:update']],
    [['member', 'secretary'], [], ['*', 'loans:update', 'reports:view']],
    [['member', 'admin'], [], ['*', 'reports:view']],
  ])('with the roles %o and the grants %o, offers %o', async ([roleIds, held, names]) => {
    const form = await managing(superadmin, aUser({ permissions: held.map((name) => permission(name)) }));
    form.actor.send({ type: 'change', values: { roleIds } });
    expect(permissionsOffered(form.context()).map(({ name }) => name)).toEqual(names);
  });

  it('does not grant a permission whose staff role has been unticked since', async () => {
    const form = await managing(superadmin);
    form.submit({ roleIds: ['member'], permIds: ['loans:update', 'reports:view'] });
    await serve(form);
    expect(form.sent('access.change')).toEqual([
      [7, { roleIds: [], permIds: [] }, { roleIds: ['secretary'], permIds: [] }],
    ]);
  });

  it('says when it cannot load', async () => {
    const form = open(manageAccess, inOffice(admin), target);
    await form.fail('access.permissions', OFFLINE);
    expect(form.context().loadFailure).toEqual({
      message: 'Could not load roles or permissions.',
      detail: UNREACHABLE,
    });
  });

  it('is for admins, about anyone but a superadmin', () => {
    const pairs = [
      [admin, ada],
      [superadmin, superadmin],
      [admin, superadmin],
      [secretary, ada],
    ];
    expect(pairs.map(([officer, user]) => offers(userDetails, inOffice(officer), 'access', user))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});

it.for([
  { machine: toggleActive, subject: ada, request: ['access.setActive', 7, false, 'key-1'], toast: 'User deactivated.' },
  {
    machine: toggleActive,
    subject: aUser({ active: false }),
    request: ['access.setActive', 7, true, 'key-1'],
    toast: 'User activated.',
  },
  {
    machine: mailPasswordLink,
    subject: ada,
    request: ['access.mailLink', 7],
    toast: 'A set-password link has been mailed.',
  },
  {
    machine: downloadPasswordLinks,
    subject: {},
    request: ['access.downloadLinks'],
    toast: 'The sheet has been downloaded.',
  },
  {
    machine: verifyMany,
    subject: [ada, secretary],
    request: ['access.verifyMany', [7, 3], 'key-1'],
    toast: '2 users verified.',
  },
  {
    machine: reconsider,
    subject: ada,
    request: ['access.setActive', 7, true, 'key-1'],
    toast: 'The applicant awaits approval again.',
  },
])('$request.0 ends in $toast', async ({ machine, subject, request, toast }) => {
  const form = open(machine, inOffice(admin), subject);
  form.submit();
  expect(form.requests()).toEqual([request]);
  await form.answer(request[0] as string);
  expect([form.state(), form.toasts()]).toEqual(['confirmed', [{ kind: 'success', message: toast }]]);
});

it('turnDown needs a reason, and sends it', async () => {
  const form = open(turnDown, inOffice(admin), ada);
  expect(form.refuses({ reason: ' ' })).toEqual({ reason: 'Reason is required.' });
  form.submit({ reason: ' Not on the payroll ' });
  expect(await form.outcomeOf('access.turnDown')).toEqual({
    sent: [7, 'Not on the payroll'],
    failure: 'Could not turn the applicant down.',
    success: 'The applicant has been turned down.',
  });
});

it('copyPasswordLink stays open with the link', async () => {
  const link = { link: 'https://coop.example.org/resetpassword/c0de', expiresAt: '2026-03-29T09:00:00Z' };
  const form = open(copyPasswordLink, inOffice(admin), ada);
  form.submit();
  await form.answer('access.makeLink', link);
  expect([form.requests(), form.state(), form.context().result]).toEqual([
    [['access.makeLink', 7]],
    'showingResult',
    link,
  ]);
});
