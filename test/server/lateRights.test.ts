// A request is let in as it begins, and may be carried out much later.
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { formOf, ok, type Client } from '../support/server/client';
import { whileLocked } from '../support/server/crowds';
import { PNG } from '../support/server/files';
import { openOffice } from '../support/server/office';
import { sheetForm } from '../support/server/sheetFiles';

const app = await openOffice();
const ada = await app.addHolder();

/** Sends the headers, and the body only once the server has asked for it and `meanwhile` is done. */
async function sendLate(caller: Client, path: string, body: object, meanwhile: () => Promise<unknown>) {
  const whole = body instanceof FormData ? new Response(body) : Response.json(body);
  let ask: () => void;
  const asked = new Promise<void>((resolve) => (ask = resolve));
  const stream = new Readable({ read: () => ask() });
  const reply = caller.post(path, stream, { headers: { 'content-type': whole.headers.get('content-type')! } });
  await asked;
  await meanwhile();
  return app.unchangedBy(async () => {
    stream.push(Buffer.from(await whole.arrayBuffer()));
    stream.push(null);
    return (await reply).status;
  });
}

let officers = 0;
const newAdmin = () => app.addOfficer('admin', `officer${++officers}`);
const deactivate = ({ id }) => ok(app.superadmin.post(`/users/${id}/deactivate`));
const WITHDRAWAL = { membershipCode: ada.code, requestAmount: 1 };

test.each([
  ['/withdrawals/request', WITHDRAWAL],
  ['/auth/register/bulk', [{ firstName: 'Obi', lastName: 'Eze' }]],
  ['/uploads/check', { type: 'members', rows: [{ row: 2 }] }],
  ['/notifications/read', { upTo: 1 }],
  ['/uploads/image', formOf(PNG)],
  ['/uploads/sheet', sheetForm('members', 'First Name,Last Name\nObi,Eze')],
])('a body for %s that arrives after its sender was deactivated is refused', async (path, body) => {
  const officer = await newAdmin();
  expect(await sendLate(officer, path, body, () => deactivate(officer))).toBe(401);
});

test('so is one whose sender has lost the right to act for that member', async () => {
  const officer = await newAdmin();
  const demote = async () => {
    await ok(app.superadmin.post('/users/roles', { userIds: [officer.id], roleIds: ['auditor'] }));
    await ok(app.superadmin.post('/users/roles/remove', { userIds: [officer.id], roleIds: ['admin'] }));
  };
  expect(await sendLate(officer, '/withdrawals/request', WITHDRAWAL, demote)).toBe(403);
});

test('and a write that waited behind the one that deactivated its sender', async () => {
  const officer = await newAdmin();
  const { database } = app.runtime;
  const { reply } = await whileLocked(database, app.cooperativeId, async (tx) => {
    await tx.updateTable('users').set({ active: 0 }).where('id', '=', officer.id).execute();
    const waiting = officer.post(`/members/${ada.code}/suspend`);
    // The deactivation is not committed yet, so this is answered, and the write has been let in before it.
    for (let call = 0; call < 3; call++) await ok(officer.get('/roles'));
    return { reply: waiting };
  });
  expect((await reply).status).toBe(401);
});
