import { screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { lastOn } from '../../support/application';
import { OFFLINE, refusal } from '../../support/samples';
import { showApp } from '../harness/showApp';
import { namesOf } from '../harness/tables';

describe('Landing', () => {
  it("has its links, three services, and the cooperative's own contacts and testimonials", async () => {
    const profile = {
      name: 'Unity Cooperative',
      contacts: { address: '4 Marina, Lagos', phoneNumber: null, emailAddress: null },
      testimonials: [{ name: 'Bisi', text: 'It paid for my shop.' }],
    };
    const { page } = await showApp(null, {}, { 'cooperatives.profile': () => profile });
    expect(namesOf('link')).toEqual(['Home', 'About Us', 'Services', 'Contact', 'Learn More']);
    expect(namesOf('button')).toEqual(['Login', 'Member Login']);
    await page.shows('Savings & Contributions', 'Sharia-Compliant Investments', 'Interest-Free Loans');
    await page.shows('Unity Cooperative', '4 Marina, Lagos', 'It paid for my shop.');
  });

  it('stands without the server', async () => {
    const { page, fail } = await showApp(null, {}, { 'cooperatives.profile': null });
    await fail('cooperatives.profile', OFFLINE);
    await page.shows('Your Trusted Partner in Ethical Finance');
    expect(namesOf('alert')).toEqual([]);
  });
});

it('Login reveals the password on request, is busy while it waits, and keeps the fields after a refusal', async () => {
  const { page, sent, fail } = await showApp(null, lastOn(null, 'login'));
  await page.shows('Welcome back! Please enter your details.');
  await page.fill('Username', 'ada');
  await page.fill('Password', 'wrong-one');
  expect(screen.getByLabelText('Password')).toHaveAttribute('type', 'password');
  await page.press('Show password');
  expect(screen.getByLabelText('Password')).toHaveAttribute('type', 'text');

  await page.press('Sign In');
  expect(sent('auth.login')).toEqual([[{ uniqueParameter: 'ada', password: 'wrong-one' }]]);
  expect(await page.isEnabled('Sign In')).toBe(false);
  await fail('auth.login', refusal(401));
  expect(namesOf('alert')).toEqual(['Invalid username or password.']);
  await page.holds('Username', 'ada');
});

it('Forgot Password wants an e-mail address, and does not say whether it has an account', async () => {
  const { page, sent, answer } = await showApp(null, lastOn(null, 'login'));
  await page.press('Forgot password?');
  await page.shows('Forgot Password?', "No worries, we'll send you reset instructions.");
  await page.shows('If you have no e-mail address, ask an officer');
  expect(screen.getByPlaceholderText('Enter your email')).toBeRequired();
  for (const typed of ['ada', 'ada@example.com']) {
    await page.fill('Email Address', typed);
    await page.press('Send Reset Link');
  }
  expect(sent('auth.requestResetLink')).toEqual([['ada@example.com']]);
  await answer('auth.requestResetLink');
  await page.shows('If an account with that email exists, a password reset link has been sent.');
});

it('Reset Password puts a mismatch beside its field, and ends with Back to Login', async () => {
  const { page, answer } = await showApp(null, { path: '/resetpassword/c0de' });
  await page.fill('Email or Username', 'ada');
  await page.fill('New Password', 'new-secret');
  await page.press('Reset Password');
  expect(screen.getByLabelText('Confirm Password')).toHaveAccessibleDescription('Passwords do not match.');
  await page.fill('Confirm Password', 'new-secret');
  await page.press('Reset Password');
  await answer('auth.resetPassword', 'Your password has been changed.');
  await page.shows('Your password has been changed.');
  await page.press('Back to Login');
  await page.shows('Welcome back!');
});
