import { stringify } from 'csv-stringify/sync';
import { dataIn } from './client';
import { formOf, rowsFor, submit } from './contributions';
import { atMost, timed, type Finding } from './figures';
import type { Serve, Server } from './server';
import { ADMIN, TODAY, USUAL } from './setting';

const LINES = 5000;
const AT_ONCE = 50;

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
  // Each of a member's payments has an amount of its own.
  const rows = rowsFor(server.members, LINES).map((row, at) => ({
    ...row,
    amount: row.amount + Math.floor(at / server.members) * 100,
  }));
  for (let at = 0; at < LINES; at += AT_ONCE)
    await Promise.all(rows.slice(at, at + AT_ONCE).map((row) => submit(server, [row])));
  let balance = 0;
  const lines = rows.map(({ membershipCode, amount }, at) => {
    const sender = at % 4 === 0 ? `A RELATIVE/${membershipCode}` : names.get(membershipCode);
    return [TODAY, `NIP TFR FROM ${sender}/${at}`, '', amount, (balance += amount)];
  });
  return Buffer.from(stringify([['Trans Date', 'Narration', 'Debit', 'Credit', 'Balance'], ...lines]));
}

export const bank = (serve: Serve): Promise<Finding[]> =>
  serve(USUAL, async (server) => {
    const form = await formOf(await statementFor(server));
    let sure = 0;
    const time = await timed(async () => {
      const stored = await timed(() => server.send(ADMIN, 'bank/statements', form));
      console.log(`  the upload alone: ${Math.round(stored)} ms`);
      sure = dataIn<{ sure: unknown[] }>(await server.send(ADMIN, 'bank/work')).sure.length;
    });
    return [{ work: '5,000 bank lines: upload and suggest', figures: `${sure} sure`, ...atMost(time, ' ms', 5000) }];
  });
