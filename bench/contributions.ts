// New contributions, for the months after the seeded history.
import { buffer } from 'node:stream/consumers';
import { page, writeWorkbook } from '../server/platform/sheets/write';
import { dayIn, shiftMonth, type Day } from '../src/domain/days';
import { dataIn } from './client';
import { timed } from './figures';
import type { Server } from './server';
import { ADMIN, codeOf, SECRETARY, THIS_MONTH } from './setting';

interface Row {
  membershipCode: string;
  contributionDate: Day;
  amount: number;
}

/** Every member for this month, then for the next, and so on. `skip` passes over the rows that were used before. */
export const rowsFor = (members: number, count: number, skip = 0): Row[] =>
  Array.from({ length: count }, (_, at) => {
    // A prime stride, so that neighbouring rows are not neighbours in the database.
    const member = 1 + (((skip + at) * 7919) % members);
    const month = shiftMonth(THIS_MONTH, Math.floor((skip + at) / members));
    return { membershipCode: codeOf(member), contributionDate: dayIn(month, 1), amount: (1 + (member % 8)) * 5000 };
  });

export const workbookOf = (rows: readonly Row[]): Promise<Buffer> =>
  buffer(
    writeWorkbook([
      page<Row>({
        name: 'Deductions',
        rows,
        columns: [
          { header: 'Membership Code', kind: 'text', value: (row) => row.membershipCode },
          { header: 'Contribution Date', kind: 'day', value: (row) => row.contributionDate },
          { header: 'Amount Deducted', kind: 'money', value: (row) => row.amount * 100 },
        ],
      }),
    ]),
  );

export const submit = (server: Server, rows: readonly Row[]): Promise<{ referenceNumber: string; batchId: number }[]> =>
  server.post(SECRETARY, 'contributions', rows);

export const approve = (server: Server, reference: string): Promise<unknown> =>
  server.post(ADMIN, 'contributions/status', [
    { contributionReferenceNumber: reference, contributionStatus: 'APPROVED' },
  ]);

export async function formOf(
  file: Buffer,
  fields: Record<string, string> = {},
): Promise<{ type: string; content: Buffer }> {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  form.append('file', new Blob([new Uint8Array(file)]), 'sheet.xlsx');
  const encoded = new Response(form);
  return { type: encoded.headers.get('content-type') ?? '', content: Buffer.from(await encoded.arrayBuffer()) };
}

/** The three requests of the Bulk Uploads page, and the milliseconds that each took. */
export async function importFile(server: Server, file: Buffer, count: number): Promise<number[]> {
  const form = await formOf(file, { type: 'contributions' });
  let previewed: (Row & { row: number })[] = [];
  let batchId: number | undefined;
  const steps = [
    async () => {
      previewed = dataIn(await server.send(SECRETARY, 'uploads/sheet', form));
    },
    async () => {
      const rows = previewed.map(({ membershipCode, contributionDate, amount, row }) => ({
        membershipCode,
        contributionDate,
        amount,
        row,
      }));
      batchId = (await submit(server, rows))[0]?.batchId;
    },
    async () => {
      const decided = { status: 'APPROVED' };
      const batch = await server.post<{ count: number; pendingCount: number }>(
        ADMIN,
        `batches/${batchId}/status`,
        decided,
      );
      if (batch.count - batch.pendingCount !== count) throw new Error(`Not all of the ${count} rows were approved.`);
    },
  ];
  const times = [];
  for (const step of steps) times.push(await timed(step));
  return times;
}
