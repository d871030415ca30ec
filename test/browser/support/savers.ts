import { expect } from '@playwright/test';

export const ADMIN_PASSWORD = 'first-password';
export const SAVER_PASSWORD = 'a-savers-password';

async function register(call, name) {
  const [firstName, lastName] = name.split(' ');
  const username = firstName.toLowerCase();
  const user = await call('auth/register', {
    firstName,
    lastName,
    username,
    emailAddress: `${username}@example.com`,
    password: SAVER_PASSWORD,
  });
  await call(`auth/verify/email/${user.emailVerificationCode}`);
  return user;
}

/**
 * Adds approved members through the API, COOP0001 first. Each has paid 20,000 for six months, of which the last three
 * were split, and 10,000 of extra savings: savings of 100,000 and an investment of 30,000.
 * Resolves to a way to call the API as that officer.
 */
export async function addSavers(server, names, [uniqueParameter, password] = ['superadmin', ADMIN_PASSWORD]) {
  let token;
  async function call(path, body) {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(`${server.url}/v1/${path}`, {
      headers,
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    const reply = await response.json();
    expect(response.ok, reply.message).toBe(true);
    return reply.data;
  }
  ({ token } = await call('auth/login', { uniqueParameter, password }));

  for (const name of names) {
    const user = await register(call, name);
    const [{ membershipCode }] = user.members;
    const mandate = await call('mandates', {
      membershipCode,
      name: 'Savings',
      amount: 20_000,
      startDate: '01-01-2025',
    });
    await call(`mandates/${mandate.id}/approve`, {});
    const months = [1, 2, 3, 4, 5, 6].map((month) => ({
      membershipCode,
      contributionDate: `10-0${month}-2025`,
      savingsAmount: month === 1 ? 10_000 : 0,
    }));
    const paid = await call('contributions', months);
    await call(
      'contributions/status',
      paid.map(({ referenceNumber }) => ({
        contributionReferenceNumber: referenceNumber,
        contributionStatus: 'APPROVED',
      })),
    );
  }
  return call;
}

/** Adds an admin, who signs in with their first name and `SAVER_PASSWORD`. */
export async function addAdmin(server, name) {
  const call = await addSavers(server, []);
  const user = await register(call, name);
  await call('users/roles', { userIds: [user.id], roleIds: ['admin'] });
}
