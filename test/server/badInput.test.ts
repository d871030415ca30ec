import { afterAll, describe, expect, test } from 'vitest';
import { openApp } from '../support/server/app';
import { formOf, ok } from '../support/server/client';
import { PNG } from '../support/server/files';
import { PASSWORD, userDetails, verdicts } from '../support/server/society';

const MEGABYTE = 1024 * 1024;

const app = await openApp();
afterAll(() => app.close());
const ada = await app.addSaver();
const pending = await ok(ada.pay(['10-01-2027']));

const mandate = { membershipCode: ada.code, name: 'Monthly', amount: 5000, startDate: '01-07-2027' };
const item = { membershipCode: ada.code, contributionDate: '10-06-2027' };

describe('a user', () => {
  test.each([
    [{ firstName: undefined }, 'First name is required.'],
    [{ lastName: '   ' }, 'Last name is required.'],
    [{ firstName: 7 }, 'First name must be text.'],
    [{ firstName: 'A'.repeat(2001) }, 'First name cannot have more than 2,000 characters.'],
    [{ firstName: 'A\0da' }, 'First name has a character that is not text.'],
    [{ firstName: 'Ada\ud83d' }, 'First name has a character that is not text.'],
    [{ username: 'ada@example.com' }, 'Username cannot contain @.'],
    [{ username: 'a'.repeat(101) }, 'Username cannot have more than 100 characters.'],
    [
      { emailAddress: 'a@example.com\r\nBcc: b@example.com' },
      'Email address must be an address such as ada@example.com.',
    ],
    [{ phoneNumber: '0803123456' }, 'Phone number must be an 11-digit number such as 08031234567.'],
    [{ password: '1234567' }, 'Password must have at least 8 characters.'],
    [{ roleNames: ['chairman'] }, 'Role names must be one of superadmin, admin, secretary, member.'],
    [{ roleNames: 'admin' }, 'Role names must be a list.'],
  ])('%#: $1', async (change, message) => {
    const { errors } = await app.refuses(400, message, () =>
      app.admin.post('/auth/register', userDetails('obi', change)),
    );
    expect(errors).toEqual([{ message, path: expect.stringContaining(Object.keys(change)[0]!) }]);
  });
});

describe('a mandate', () => {
  const BAD_DATE = 'Start date must be a real date, written dd-mm-yyyy.';
  test.each([
    [{ amount: 0 }, 400, 'Amount must be greater than zero.'],
    [{ amount: -5000 }, 400, 'Amount cannot be negative.'],
    [{ amount: 5000.001 }, 400, 'Amount cannot have more than two decimals.'],
    [{ amount: 1e-7 }, 400, 'Amount cannot have more than two decimals.'],
    [{ amount: 100_000_000_000.01 }, 400, 'Amount cannot be more than ₦100 billion.'],
    [{ amount: 1e300 }, 400, 'Amount cannot be more than ₦100 billion.'],
    [{ amount: '5,000' }, 400, 'Amount must be a number.'],
    [{ amount: null }, 400, 'Amount is required.'],
    [{ startDate: '29-02-2027' }, 400, BAD_DATE],
    [{ startDate: '04-25-2027' }, 400, BAD_DATE],
    [{ startDate: '01-07-0027' }, 400, BAD_DATE],
    [{ startDate: '2027-07-01T00:00:00Z' }, 400, BAD_DATE],
    [{ membershipCode: 'COOP9999' }, 404, 'Member COOP9999 was not found.'],
  ])('%j', async (change, status, message) => {
    await app.refuses(status, message, () => app.admin.post('/mandates', { ...mandate, ...change }));
  });
});

describe('contributions', () => {
  const repayments = [{ loanReferenceNumber: 'LN1', amount: 100 }];
  test.each([
    [[], 400, 'The list is empty.'],
    [item, 400, 'The request must be a list.'],
    [[item, 'July'], 400, 'Row 2: It must be a JSON object.'],
    [[item, { ...item, voluntaryAmount: -1 }], 400, 'Row 2: Voluntary amount cannot be negative.'],
    [[{ ...item, savingsAmount: 0.1 + 0.2 }], 400, 'Row 1: Savings amount cannot have more than two decimals.'],
    [[{}], 400, 'Row 1: Membership code is required. Row 1: Contribution date is required.'],
    [[{ ...item, voluntaryAmount: 100_000_000_000 }], 422, 'A month cannot take more than ₦100 billion.'],
    [[item, { ...item, membershipCode: 'COOP9999' }], 404, 'Member COOP9999 was not found.'],
    [[{ ...item, wallet: 'W1' }], 404, 'Wallet W1 was not found.'],
    [[{ ...item, outStandingRepayments: repayments }], 404, 'Loan LN1 was not found.'],
  ])('%#: $2', async (body, status, message) => {
    await app.refuses(status, message, () => app.admin.post('/contributions', body));
  });

  test('a decision is one of two', async () => {
    await app.refuses(400, 'Row 1: Contribution status must be one of APPROVED, DECLINED.', () =>
      app.decide(pending, 'PENDING'),
    );
  });

  test('a list has at most 50,000 rows, and its refusal stays short', async () => {
    const send = (rows: number) => () =>
      app.admin.post('/contributions', Array(rows).fill({ ...item, savingsAmount: -1 }));
    await app.refuses(400, 'A list takes at most 50,000 rows.', send(50_001));
    const { errors } = await app.refuses(400, /^Row 1: .{0,300} and 1195 more$/, send(1200));
    expect(errors).toHaveLength(1000);
  });
});

describe('an address', () => {
  test.each([
    ['/members/pagination?page=0', 400, 'Page must be at least 1.'],
    ['/members/pagination?page=two', 400, 'Page must be a number.'],
    ['/members/pagination?page=1.5', 400, 'Page must be a whole number.'],
    ['/members/pagination?page=99999999999', 400, 'Page cannot be more than 1,000,000.'],
    ['/members/pagination?per_page=501', 400, 'per_page cannot be more than 500.'],
    ['/members/pagination?sort=passwordHash', 400, 'Sort must be one of firstName, membershipCode, emailAddress.'],
    ['/members/pagination?search=a&search=b', 400, 'Search must be text.'],
    ['/members/pagination?search=%00', 400, 'Search has a character that is not text.'],
    ['/contributions/pagination?status=PAID', 400, 'Status must be one of PENDING, APPROVED, DECLINED.'],
    ['/users/me', 400, 'Id must be a number.'],
    ['/users/2147483648', 400, 'Id cannot be more than 2,147,483,647.'],
    ['/users/999', 404, 'The user was not found.'],
    ['/members/%E0%A4%A', 400, 'The address is not valid.'],
    [`/members/${'C'.repeat(101)}`, 400, 'The address is not valid.'],
    ['/auth/verify/email/guess', 404, 'A user with this verification code was not found.'],
    ['/files/guess', 404, 'The file was not found.'],
    ['/nothing', 404, 'There is nothing at this address.'],
  ])('%s', async (path, status, message) => {
    await app.refuses(status, message, () => app.admin.get(path));
  });
});

describe('a body', () => {
  const JSON_TYPE = { headers: { 'content-type': 'application/json' } };
  const padded = (size: number) => `[]${' '.repeat(size - 2)}`;
  test.each([
    ['cut short', '/mandates', '{"amount": 5', JSON_TYPE, 400, 'The request is not valid JSON.'],
    ['with __proto__', '/mandates', '{"__proto__": {}}', JSON_TYPE, 400, 'The request is not valid JSON.'],
    ['empty', '/mandates', '', JSON_TYPE, 400, 'The request is empty.'],
    ['absent', '/contributions', undefined, {}, 400, 'The request is empty.'],
    ['as plain text', '/mandates', '{}', { headers: { 'content-type': 'text/plain' } }, 415, /as JSON/],
    ['as a form', '/mandates', formOf(PNG), {}, 415, /as JSON/],
    ['of 1 MB', '/mandates', padded(MEGABYTE), JSON_TYPE, 400, 'The request must be a JSON object.'],
    ['over 1 MB', '/mandates', padded(MEGABYTE + 1), JSON_TYPE, 413, 'The request is larger than 1 MB.'],
    ['of 20 MB in bulk', '/contributions', padded(20 * MEGABYTE), JSON_TYPE, 400, 'The list is empty.'],
    ['over 20 MB in bulk', '/contributions', padded(20 * MEGABYTE + 1), JSON_TYPE, 413, /larger than 20 MB/],
  ])('%s', async (_, path, body, sending, status, message) => {
    await app.refuses(status, message, () => app.admin.post(path, body, sending));
  });

  test('may be empty JSON where none is wanted', async () => {
    const { id } = await ok(ada.setMandate(5000, '01-01-2029'));
    expect((await app.admin.post(`/mandates/${id}/approve`, '', JSON_TYPE)).status).toBe(200);
  });
});

describe('no odd value in any field gets a 500', () => {
  const ODD = [null, true, -1, 0.5, 1e308, '', '\0', '\udc00', '%', 'ọ'.repeat(2000), [], [[]], [null], { a: {} }];
  const optional = { voluntaryAmount: 0, savingsAmount: 0, amount: 1, extraOnly: false, wallet: null };
  const fullItem = { ...item, ...optional, evidenceOfPaymentImageUrl: null, outStandingRepayments: [] };

  test.each([
    ['POST /auth/login', { uniqueParameter: 'admin', password: PASSWORD }],
    ['POST /auth/password/request/email', { identifier: 'nobody' }],
    ['POST /auth/password/reset', { verificationCode: 'guess', uniqueParameter: 'admin', newPassword: PASSWORD }],
    ['POST /auth/register', userDetails('odd', { roleNames: [] })],
    [`PUT /users/${ada.id}/profile`, { firstName: 'Ada', lastName: 'Obi', imageUrl: null }],
    ['POST /mandates', mandate],
    [`PUT /mandates/${ada.mandate.id}`, { ...mandate, status: null }],
    ['POST /contributions', [fullItem]],
    ['POST /contributions/status', verdicts(pending, 'DECLINED', 'No')],
  ])('%s', async (route, body) => {
    const [method = '', path = ''] = route.split(' ');
    const valid = Array.isArray(body) ? body[0]! : body;
    for (const field of Object.keys(valid)) {
      for (const value of ODD) {
        const odd = { ...valid, [field]: value };
        const { status, message = '' } = await app.admin.send(method, path, Array.isArray(body) ? [odd] : odd);
        const about = `${field}: ${JSON.stringify(value).slice(0, 20)}`;
        expect(status, about).toBeLessThan(500);
        expect(message, about).not.toMatch(/undefined|expected|Invalid input|\[object/);
      }
    }
  });
});
