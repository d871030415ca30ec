import { afterAll, expect, test } from 'vitest';
import { openApp } from '../support/server/app';
import { keyed, ok } from '../support/server/client';
import { PASSWORD } from '../support/server/society';

const app = await openApp();
afterAll(() => app.close());

const newPassword = 'battery staple';
const logIn = async ({ user }, password: string) =>
  (await app.visitor.post('/auth/login', { uniqueParameter: user.username, password })).status;

test('a change ends the old password, tokens and links, and gives a token that works', async () => {
  const ada = await app.addMember({ emailAddress: null });
  const { link } = await ok(app.admin.post(`/users/${ada.id}/password-link`));
  const { token } = await ok(ada.post('/auth/password/change', { currentPassword: PASSWORD, newPassword }, keyed('a')));

  expect((await ada.get(`/users/${ada.id}`)).status).toBe(401);
  expect((await app.withToken(token).get(`/users/${ada.id}`)).status).toBe(200);
  expect([await logIn(ada, PASSWORD), await logIn(ada, newPassword)]).toEqual([401, 200]);
  const reset = { verificationCode: link.split('/').at(-1), uniqueParameter: ada.user.username, newPassword };
  expect((await app.visitor.post('/auth/password/reset', reset)).status).toBe(400);
  expect(JSON.stringify(await app.snapshot())).not.toContain(token);
});

test('a wrong current password is a fault in that field, and counts as a failed sign-in', async () => {
  const ada = await app.addMember();
  const change = (currentPassword: string) => ada.post('/auth/password/change', { currentPassword, newPassword });
  for (let count = 0; count < 9; count++) {
    expect(await change('a guess')).toMatchObject({ status: 422, errors: [{ path: 'currentPassword' }] });
  }
  expect(await logIn(ada, PASSWORD)).toBe(200);
  expect((await change('a guess')).status).toBe(422);
  expect([(await change(PASSWORD)).status, await logIn(ada, PASSWORD)]).toEqual([429, 429]);
});
