import { describe, expect, it } from 'vitest';
import { confirmEmail } from '../../../src/machines/public/confirmEmail';
import { forgotPassword } from '../../../src/machines/public/forgotPassword';
import { landing } from '../../../src/machines/public/landing';
import { login } from '../../../src/machines/public/login';
import { resetPassword } from '../../../src/machines/public/resetPassword';
import { ada, OFFLINE, refusal, TOKEN, UNREACHABLE } from '../../support/samples';
import { open } from '../harness/configuration';

describe('landing', () => {
  it("reads the cooperative's public profile", async () => {
    const page = open(landing, null);
    await page.answer('cooperatives.profile', { name: 'Unity Cooperative' });
    expect(page.context().data).toEqual({ name: 'Unity Cooperative' });
  });
});

describe('login', () => {
  const credentials = { uniqueParameter: 'ada', password: ' pass word ' };

  it('sends the credentials as typed, and hands the reply to the session', async () => {
    const form = open(login, null);
    form.submit(credentials);
    expect(form.requests()).toEqual([['auth.login', credentials]]);
    await form.answer('auth.login', { token: TOKEN, user: ada });
    expect(form.told.at(-1)).toEqual({ type: 'login', token: TOKEN, user: ada });
  });

  it.for([
    [refusal(429, 'Too many attempts.'), 'Too many attempts.'],
    [refusal(401), 'Invalid username or password.'],
    [refusal(500), 'Invalid username or password.'],
    ...[OFFLINE, ...[502, 503, 504].map((status) => refusal(status))].map((error) => [error, UNREACHABLE]),
  ])("shows the server's message, else its own (%#)", async ([error, message]) => {
    const form = open(login, null);
    form.submit(credentials);
    await form.fail('auth.login', error);
    expect(form.context()).toMatchObject({ problems: { form: message }, values: credentials });
  });
});

describe('forgotPassword', () => {
  it('asks for a link, says when that fails, and can ask again', async () => {
    const form = open(forgotPassword, null);
    form.submit({ identifier: ' ada@example.com ' });
    expect(form.requests()).toEqual([['auth.requestResetLink', 'ada@example.com']]);
    await form.fail('auth.requestResetLink', refusal(500));
    expect(form.context().problems).toEqual({ form: 'Failed to send reset link. Please try again.' });
    form.submit();
    await form.answer('auth.requestResetLink');
    expect(form.state()).toBe('submitted');
  });
});

describe('resetPassword', () => {
  const typed = { uniqueParameter: 'ada', newPassword: 'new-secret', confirmPassword: 'new-secret' };
  const fromLink = () => open(resetPassword, null, { verificationCode: 'c0de' });

  it('requires the code, the user and the password', () => {
    const form = open(resetPassword, null);
    form.submit();
    expect(Object.keys(form.context().problems)).toEqual(['verificationCode', 'uniqueParameter', 'newPassword']);
    expect(form.requests()).toEqual([]);
  });

  it('refuses passwords that differ', () => {
    const form = fromLink();
    form.submit({ ...typed, confirmPassword: 'new-secreT' });
    expect(form.context().problems).toEqual({ confirmPassword: 'Passwords do not match.' });
    expect(form.requests()).toEqual([]);
  });

  it("sends the link's code and not the confirmation, and keeps the server's message", async () => {
    const form = fromLink();
    form.submit(typed);
    expect(form.requests()).toEqual([
      ['auth.resetPassword', { verificationCode: 'c0de', uniqueParameter: 'ada', newPassword: 'new-secret' }],
    ]);
    await form.answer('auth.resetPassword', 'Password changed.');
    expect(form.context().result).toBe('Password changed.');
  });

  it.for([
    [refusal(400), 'Failed to reset password. The code may be invalid or expired.'],
    [refusal(504), UNREACHABLE],
    [OFFLINE, UNREACHABLE],
  ])('says why it failed (%#)', async ([error, message]) => {
    const form = fromLink();
    form.submit(typed);
    await form.fail('auth.resetPassword', error);
    expect(form.context().problems).toEqual({ form: message });
  });
});

describe('confirmEmail', () => {
  it("sends the link's code only when asked to, and can ask again", async () => {
    const page = open(confirmEmail, null, { verificationCode: 'c0de' });
    expect(page.requests()).toEqual([]);
    page.submit();
    await page.fail('auth.confirmEmail', refusal(500));
    expect(page.context().problems).toEqual({ form: 'Could not confirm the address. Please try again.' });
    page.submit();
    await page.answer('auth.confirmEmail');
    expect([page.sent('auth.confirmEmail'), page.state()]).toEqual([[['c0de'], ['c0de']], 'confirmed']);
  });
});
