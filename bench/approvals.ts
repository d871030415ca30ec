import Sqlite from 'better-sqlite3';
import { approve, rowsFor, submit } from './contributions';
import { percentile, timed, type Finding } from './figures';
import type { Serve, Server } from './server';
import { USUAL } from './setting';

const CLIENTS = 8;
const ROUNDS = 5;
const IN_ROUND = 1000;

/** Prepared statements on a connection of its own, with the server's pragmas and nothing in between. */
function bareTransfersPerSecond({ file, members }: Server): number {
  const db = new Sqlite(file);
  db.exec(
    'pragma journal_mode = WAL; pragma synchronous = FULL; pragma foreign_keys = ON; pragma wal_autocheckpoint = 8000',
  );
  const accounts = db.prepare<[], number>(`select id from accounts where kind = 'savings'`).pluck().all();
  const bank = db.prepare<[], number>(`select id from accounts where kind = 'bank'`).pluck().get();
  const insert = db.prepare(
    'insert into lines (entry_id, debit_account_id, credit_account_id, amount) values (1, ?, ?, 1)',
  );
  const update = db.prepare('update accounts set balance = balance + 1 where id = ?');
  const transfer = db.transaction((account?: number) => {
    insert.run(bank, account);
    update.run(bank);
    update.run(account);
  });
  const start = performance.now();
  for (let done = 0; done < IN_ROUND; done++) transfer.immediate(accounts[(done * 7919) % members]);
  const seconds = (performance.now() - start) / 1000;
  db.close();
  return IN_ROUND / seconds;
}

async function approvalsPerSecond(server: Server, round: number): Promise<number> {
  const waiting = await submit(server, rowsFor(server.members, IN_ROUND, round * IN_ROUND));
  async function client(): Promise<void> {
    for (let next = waiting.pop(); next; next = waiting.pop()) await approve(server, next.referenceNumber);
  }
  return (1000 * IN_ROUND) / (await timed(() => Promise.all(Array.from({ length: CLIENTS }, client))));
}

export const approvals = (serve: Serve): Promise<Finding[]> =>
  serve(USUAL, async (server) => {
    await approvalsPerSecond(server, 0);
    const [overHttp, bare]: [number[], number[]] = [[], []];
    for (let round = 1; round <= ROUNDS; round++) {
      bare.push(bareTransfersPerSecond(server));
      overHttp.push(await approvalsPerSecond(server, round));
    }
    const [approved, transferred] = [percentile(overHttp, 50), percentile(bare, 50)];
    return [
      {
        work: `Single approvals, ${CLIENTS} clients`,
        figures: `${approved.toFixed(0)}/s, bare transfers ${transferred.toFixed(0)}/s`,
        value: approved / transferred,
        unit: '×',
        target: { atLeast: 0.25 },
      },
    ];
  });
