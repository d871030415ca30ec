import { stringify } from 'csv-stringify/sync';
import { dataIn } from './client';
import { formOf, rowsFor, submit } from './contributions';
import { atMost, percentile, timed, type Finding } from './figures';
import type { Serve, Server } from './server';
import { ADMIN, TODAY, USUAL } from './setting';

const LINES = 5000;
const ROUNDS = 3;

interface Listed {
  membershipCode: string;
  firstName: string;
  lastName: string;
}

/** A statement with a credit for each of as many new pending payments. One in four gives a code, and the rest a name. */
async function statementFor(server: Server): Promise<Buffer> {
  const names = new Map<string, string>();
  for (let page = 1; names.size < server.members; page++) {
    const { data } = dataIn<{ data: Listed[] }>(
      await server.send(ADMIN, `members/pagination?per_page=100&page=${page}`),
    );
    for (const member of data) names.set(member.membershipCode, `${member.lastName} ${member.firstName}`.toUpperCase());
  }
  const rows = rowsFor(server.members, LINES);
  for (const row of rows) await submit(server, [row]);
  let balance = 0;
  const lines = rows.map(({ membershipCode, amount }, at) => {
    const sender = at % 4 === 0 ? `A RELATIVE/${membershipCode}` : names.get(membershipCode);
    return [TODAY, `NIP TFR FROM ${sender}/${at}`, '', amount, (balance += amount)];
  });
  return Buffer.from(stringify([['Trans Date', 'Narration', 'Debit', 'Credit', 'Balance'], ...lines]));
}

async function uploadAndSuggest(server: Server): Promise<number> {
  const form = await formOf(await statementFor(server));
  return timed(async () => {
    await server.send(ADMIN, 'bank/statements', form);
    const work = dataIn<Record<'sure' | 'rest', unknown[]>>(await server.send(ADMIN, 'bank/work'));
    console.log(`  ${work.sure.length} sure, ${work.rest.length} others`);
  });
}

export async function bank(serve: Serve): Promise<Finding[]> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++)
    times.push(...(await serve(USUAL, async (server) => [await uploadAndSuggest(server)])));
  const figures = `${times.map(Math.round).join(', ')} ms`;
  return [{ work: '5,000 bank lines: upload and suggest', figures, ...atMost(percentile(times, 50), ' ms', 5000) }];
}
