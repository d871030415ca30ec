import { describe, expect, test } from 'vitest';
import { suggest } from '../../server/workflows/bank/suggest';
import { monthOfTransfers } from '../support/server/bankMonth';

const suggested = ({ people, claims, lines }, paidFor = new Map()) =>
  suggest(
    lines.map((line) => ({ ...line, unmatched: line.amount * 100 })),
    {
      people,
      paidFor,
      claims: claims.map(({ reference, memberId, amount, day }) => ({
        type: memberId ? 'payment' : 'batch',
        references: [reference],
        memberId,
        amount: amount * 100,
        days: [day],
        isPending: true,
      })),
      mandateOf: (id) => (people[id - 1].mandate * 100) as never,
    },
  );

test.for(['a', 'b', 'c', 'd', 'e'])(
  'in month %s of 600 members no sure match is wrong, and nine in ten named ones are sure',
  async (seed) => {
    const month = monthOfTransfers(600, seed);
    const found = await suggested(month);
    const sure = month.lines.filter(({ id }) => found.get(id).sure);
    expect(sure.filter(({ id, truth }) => found.get(id).references[0] !== truth)).toEqual([]);
    const named = month.lines.filter(({ isNamed }) => isNamed);
    expect(named.filter((line) => sure.includes(line)).length / named.length).toBeGreaterThanOrEqual(0.9);
  },
);

describe('a credit of ₦10,000', () => {
  const people = ['Musa Bello', 'Aisha Bello', 'Ngozi Eze', 'Ngozi Eze', 'Aminu Sani', 'Olúṣẹ́gun Àjàyí'].map(
    (name, at) => ({
      id: at + 1,
      code: `COOP000${at + 1}`,
      firstName: name.split(' ')[0],
      lastName: name.split(' ')[1],
      mandate: 10_000,
    }),
  );
  const claimOf = (memberId, amount = 10_000, day = '2027-05-10') => ({
    reference: `CTB-${memberId}-${day}`,
    memberId,
    amount,
    day,
  });
  const judge = async (narrations: string[], claims, paidFor?) => {
    const lines = narrations.map((narration, id) => ({ id, narration, amount: 10_000, day: '2027-05-10' }));
    const [{ sure, references }] = (await suggested({ people, claims, lines }, paidFor)).values();
    return sure ? claims.find(({ reference }) => reference === references[0]).memberId : 'unsure';
  };

  test.for([
    ['CASH DEPOSIT', [1], 'unsure'],
    ['BELLO MUSA ABDULLAHI', [1, 2], 1],
    ['AJAYI OLUSEG', [6], 6],
    ['AJAYI O.', [6], 6],
    ['HAUWA M BELLO', [1], 'unsure'],
    ['AISHA BELLO', [1], 'unsure'],
    ['AISHA BELLO/for Musa Sani', [1], 'unsure'],
    ['AISHA BELLO/coop/1', [1], 1],
    ['AISHA BELLO/COOP0001', [1, 2], 'unsure'],
    ['MUSA BELLO/COOP0002', [1], 'unsure'],
    ['COOP00011', [1], 'unsure'],
    ['AMINA SANI', [5], 'unsure'],
    ['NGOZI EZE', [3, 4], 'unsure'],
    ['NGOZI EZE', [3], 'unsure'],
    ['NGOZI EZE COOP0004', [3, 4], 4],
    ['IPPIS DEDUCTIONS MAY', [null], null],
    ['NIP TFR FROM SOMEONE', [null], 'unsure'],
  ])('from %s, with claims of %j, is sure of %s', async ([narration, ids, expected]) => {
    expect(
      await judge(
        [narration as string],
        (ids as number[]).map((id) => claimOf(id)),
      ),
    ).toBe(expected);
  });

  test('is sure of neither of two lines that fit one claim', async () => {
    expect(await judge(['MUSA BELLO', 'BELLO MUSA'], [claimOf(1)])).toBe('unsure');
  });

  test('tells namesakes apart by their amounts, and months by their days', async () => {
    expect(await judge(['NGOZI EZE'], [claimOf(3, 15_000), claimOf(4)])).toBe(4);
    expect(await judge(['MUSA BELLO'], [claimOf(1, 10_000, '2027-04-10'), claimOf(1)])).toBe(1);
    expect(await judge(['MUSA BELLO'], [claimOf(1, 10_000, '2027-05-12'), claimOf(1)])).toBe('unsure');
    expect(await judge(['MUSA BELLO'], [claimOf(1, 10_000, '2027-01-10')])).toBe('unsure');
  });

  test("names a member's other payment, where two lines each fit both", async () => {
    const claims = [claimOf(1), claimOf(1, 10_000, '2027-05-12')];
    const lines = [0, 1].map((id) => ({ id, narration: 'MUSA BELLO', amount: 10_000, day: '2027-05-10' }));
    expect([...(await suggested({ people, claims, lines })).values()]).toMatchObject([
      { references: ['CTB-1-2027-05-10'], reason: expect.stringContaining('It also fits CTB-1-2027-05-12.') },
      { references: ['CTB-1-2027-05-12'], reason: expect.stringContaining('It also fits CTB-1-2027-05-10.') },
    ]);
  });

  test('knows a sender who has paid for the member before', async () => {
    expect(await judge(['NIP TFR FROM KALU GRACE'], [claimOf(1), claimOf(2)], new Map([['grace kalu', [2]]]))).toBe(2);
  });
});
