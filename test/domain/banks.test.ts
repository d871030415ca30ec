import { expect, test } from 'vitest';
import { accountWarning, parseAccountNumber, passesCheckDigit } from '../../src/domain/banks';

test.each([
  ['011', '0000014579'],
  ['058', '0016563228'],
  // 9 5 0 2 1 1 weighs 27 + 35 + 0 + 6 + 7 + 3, and the 1 in the ninth place 3: 81, which 9 lifts to 90.
  ['50211', '0000000019'],
])('NUBAN: %s with %s is valid, and with any one digit wrong it is not', (bankCode, number) => {
  expect(passesCheckDigit(bankCode, number)).toBe(true);
  const slips = Array.from({ length: 100 }, (_, index) => {
    const place = Math.floor(index / 10);
    return number.slice(0, place) + (index % 10) + number.slice(place + 1);
  });
  expect(slips.filter((slip) => slip !== number && passesCheckDigit(bankCode, slip))).toEqual([]);
});

test.each([
  ['First Bank', '0000014579', false],
  ['First Bank of Nigeria Plc', '0000014578', true],
  ['GTBank', '0016563228', false],
  ['gtbank', '0000014579', true],
  ['Guaranty Trust', '0016563282', true],
  ['A village bank', '0000014578', false],
  ['OPay', '8031234567', false],
  ['First Bank', '00000145', false],
  ['', '0000014578', false],
])('%s with %s warns: %s', (bankName, accountNumber, warns) => {
  expect(accountWarning({ bankName, accountNumber }) !== undefined).toBe(warns);
});

test.each([
  [' 000-001 4579', '0000014579'],
  ['000001457', undefined],
  ['00000145790', undefined],
  ['00000I4579', undefined],
])('%j is the account number %s', (typed, number) => {
  expect(parseAccountNumber(typed)).toBe(number);
});
