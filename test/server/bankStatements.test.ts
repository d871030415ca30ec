import { describe, expect, test } from 'vitest';
import { openBook } from '../../server/platform/sheets/file/open';
import { readTable } from '../../server/platform/sheets/table/read';
import { runningLines } from '../../server/workflows/bank/running';
import { bankOf, statementOf, type Line } from '../support/server/bank';
import { ok } from '../support/server/client';
import { xlsxOf } from '../support/server/sheetFiles';
import { startTreasury } from '../support/server/treasury';

async function linesIn(file: Buffer | string) {
  const { rows, questions, headings } = readTable('statement', await openBook(Buffer.from(file)), { mapping: {} });
  if (questions.length > 0) return questions.map(({ message }) => message);
  const stated = headings[0].opening && headings[0].opening * 100;
  return runningLines(rows, stated as never, '2027-06-15' as never).map(({ day, amount }) => `${day} ${amount / 100}`);
}

describe('made-up statements, each of a credit on 7 March and two equal charges on the 14th', () => {
  const cells = (tag: string, ...row: string[]) => `<tr>${row.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
  test.for(
    Object.entries({
      'titles that say Date and Credit, a balance brought forward and a footer': [
        'CUSTOMER STATEMENT\nPrint Date,15-Mar-2027\nTotal Credit,"20,000.00"\nOpening Balance: 1000.00',
        'Trans. Date,Value Date,Reference,Debits,Credits,Balance,Originating Branch,Remarks',
        '01-Mar-2027,,,,,"1,000.00",,Balance B/F',
        `07-Mar-2027,08-Mar-2027,'0,,"20,000.00","21,000.00",205,TRANSFER FROM ADA OBI`,
        `14-Mar-2027,14-Mar-2027,'0,50.00,,"20,950.00",205,SMS ALERT`,
        `14-Mar-2027,14-Mar-2027,'0,50.00,,"20,900.00",205,SMS ALERT`,
        ',,TOTAL,100.00,"20,000.00",,,\nThis is a computer generated statement',
      ],
      'a dash or a zero on the unused side, and an overdraft': [
        'Posted Date,Value Date,Description,Debit,Credit,Balance',
        '07-MAR-27,07-MAR-27,NIP TFR FROM ADA OBI,-,"20,000.00",70.00',
        '14-MAR-27,14-MAR-27,COMMISSION,50.00,0.00,20.00',
        '14-MAR-27,14-MAR-27,COMMISSION,50.00,--,30.00 DR',
      ],
      'newest first, with no balance': [
        'Date,Reference,Remarks,Debit,Credit',
        '14/03/2027,0,VAT,50,\n14/03/2027,0,VAT,50,\n07/03/2027,0,ADA OBI,,20000',
      ],
      'empty columns, times and the naira sign': [
        'Date/Time,,Money In,,Money out,,Category,,To/From,,Description,,Balance',
        '07/03/27 14:05:09,,"₦20,000.00",,,,inward transfer,,Ada Obi/0123456789/Bank,,June,,"₦20,000.00"',
        '14/03/27 09:00:00,,,,₦50.00,,bills,,,,Levy,,"₦19,950.00"',
        '14/03/27 09:00:00,,,,₦50.00,,bills,,,,Levy,,"₦19,900.00"',
      ],
      'a signed amount, and the month first': [
        'Time,Description,Amount,Transaction ID',
        '03/07/2027 02:05:09 PM,Received from Ada Obi,"+20,000.00",9912',
        '03/14/2027 02:05:09 PM,Levy,-50.00,9913\n03/14/2027 02:05:10 PM,Levy,-50.00,9914',
      ],
      'one amount beside its side, and debits with a minus': [
        'Date,Narration,Amount,Dr/Cr\n07 Mar 2027,ADA OBI,20000,CR\n14 Mar 2027,VAT,50,DR\n14 Mar 2027,VAT,-50,DR',
      ],
      'a web page': [
        `<html><table>${cells('th', 'Trans Date', 'Debit', 'Credit', 'Balance', 'Remarks')}`,
        cells('td', '7-Mar-27', '', '20,000.00', '20,000.00', 'ADA OBI'),
        cells('td', '14-Mar-27', '50.00', '', '19,950.00', 'VAT'),
        `${cells('td', '14-Mar-27', '50.00', '', '19,900.00', 'VAT')}</table></html>`,
      ],
    }),
  )('%s', async ([, rows]) => {
    expect(await linesIn(rows.join('\n'))).toEqual(['2027-03-07 20000', '2027-03-14 -50', '2027-03-14 -50']);
  });

  test('date cells on several worksheets', async () => {
    const headings = ['Date', 'Narration', 'Reference', 'Debit', 'Credit', 'Balance'];
    const on = (date: number) => new Date(Date.UTC(2027, 2, date, 14));
    const file = await xlsxOf({
      'Page 1': [headings, [on(7), 'ADA OBI', 'a', 0, 20_000, 20_000], [on(14), 'VAT', 'b', 50, 0, 19_950]],
      'Page 2': [headings, [on(14), 'VAT', 'c', 50, null, 19_900]],
    });
    expect(await linesIn(file)).toEqual(['2027-03-07 20000', '2027-03-14 -50', '2027-03-14 -50']);
  });

  test('dates that could be either way round are asked about', async () => {
    expect(await linesIn('Date,Narration,Amount\n03/04/2027,A,5\n03/05/2027,B,5')).toEqual([
      expect.stringContaining('Which comes first?'),
    ]);
  });
});

const JUNE: Line[] = [
  ['01-06-2027', 'ADA OBI', 10_000],
  ['02-06-2027', 'SMS ALERT', -4],
  ['02-06-2027', 'SMS ALERT', -4],
  ['03-06-2027', 'BAYO EZE', 5000],
  ['09-06-2027', 'CHIDI UDO', 700],
];

async function start() {
  const app = await startTreasury();
  return { app, ...bankOf(app) };
}

test('a line is stored once, however uploads overlap, and a gap is named until it is filled', async () => {
  const { upload, lines, reconciled } = await start();
  expect(await ok(upload(statementOf(0, JUNE.slice(0, 2)), { preview: 'true' }))).toMatchObject({ id: null, added: 2 });
  expect(await lines()).toEqual([]);
  await ok(upload(statementOf(0, JUNE.slice(0, 2))));
  const { message } = await upload(statementOf(14_992, JUNE.slice(4)));
  expect(message).toBe(
    'There is a gap between Jun 2, 2027 and Jun 9, 2027: the balance rose by ₦4,996.00 in lines that have not been uploaded.',
  );
  expect((await reconciled()).items).toContainEqual(['GAP', 4996]);
  // It starts with the second of the two equal charges.
  expect(await ok(upload(statementOf(9996, JUNE.slice(2, 4))))).toMatchObject({ added: 2, known: 0, warnings: [] });
  expect(await ok(upload(statementOf(0, JUNE)))).toMatchObject({ added: 0, known: 5 });
  const withoutBalances = ['Date,Narration,Amount', ...JUNE.toReversed().map((line) => line.join())].join('\n');
  expect(await ok(upload(withoutBalances))).toMatchObject({ added: 0, known: 5 });
  expect((await lines()).map(({ amount }) => amount)).toEqual([10_000, -4, -4, 5000, 700]);
  expect(await reconciled()).toMatchObject({ bankBalance: 15_692, booksBalance: 0 });
  expect((await reconciled('02-06-2027')).bankBalance).toBe(9992);
  expect((await reconciled('31-05-2027')).bankBalance).toBeNull();
});

test('the bank is the sum of its accounts, and a file that could be of either is refused', async () => {
  const { app, upload, reconciled } = await start();
  await ok(upload(statementOf(0, JUNE)));
  const second = await ok(upload(statementOf(500, JUNE.slice(0, 1), '2000000001')));
  expect(await reconciled()).toMatchObject({
    bankBalance: 26_192,
    accounts: [{ balance: 15_692 }, { balance: 10_500 }],
  });
  const unnamed = 'Date,Narration,Amount\n10-06-2027,X,1';
  await app.refuses(422, /which account it is of.*0123456789, 2000000001/, () => upload(unnamed));
  await ok(app.admin.send('DELETE', `/bank/statements/${second.id}`));
  await ok(upload(unnamed));
  expect((await reconciled()).bankBalance).toBe(15_693);
});

test('a bad file is refused with its cause, and nothing is stored', async () => {
  const { app, upload } = await start();
  const sound = statementOf(0, JUNE);
  await app.refuses(415, /PDF.*Ask your bank for the statement in Excel/, () => upload('%PDF-1.7'));
  await app.refuses(422, /breaks at row 6: it is ₦14,992.00, but the lines before it give ₦15,492.00/, () =>
    upload(sound.replace(',5000,', ',5500,')),
  );
  await app.refuses(422, /^Row 6: Date must be a real date/, () => upload(sound.replace('03-06', '33-06')));
  await app.refuses(422, /^Row 7 is dated Jun 19, 2027, which is after today/, () =>
    upload(sound.replace('09-06', '19-06')),
  );
  await app.refuses(422, /opens at ₦9.00, but its first line starts from ₦0.00/, () =>
    upload(sound, { openingBalance: '9' }),
  );
});

test('columns that are not understood are asked about, and then remembered', async () => {
  const { app, upload } = await start();
  const file = (date: string) => `Date,Narration,Shiga,Fita\n${date},ADA OBI,20000,\n${date},VAT,,150`;
  await app.refuses(422, /no column for money out or money in/, () => upload(file('01-06-2027')));
  const { questions } = await ok(upload(file('01-06-2027'), { mapping: {}, preview: 'true' }));
  expect(questions.flatMap(({ column }) => column ?? [])).toEqual(['C', 'D']);
  await ok(upload(file('01-06-2027'), { mapping: { columns: { C: 'credit', D: 'debit' } } }));
  expect(await ok(upload(file('02-06-2027')))).toMatchObject({ moneyIn: 20_000, moneyOut: 150 });
});
