import { setTimeout as wait } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Db } from '../../server/platform/db/tables';
import { keyed, ok, type Client } from '../support/server/client';
import { PNG } from '../support/server/files';
import { decisionOf, type Holder, type Office } from '../support/server/office';
import { verdicts } from '../support/server/society';
import { inside } from '../support/server/storage';
import { ENGINES, expectVerified, sendTo, serve, startOffice } from './support/amana';

const KILLS = 20;
const ROWS = 10;
const seed = Number(process.env.KILL_SEED ?? 1);

/** A request and its approval. Its amount, in naira, is that of no other. */
interface Payment {
  table: 'contributions' | 'withdrawals';
  amount: number;
  /** Each is set as it is sent. */
  ask?: () => Promise<unknown>;
  approve?: () => Promise<unknown>;
  acknowledged: 'nothing' | 'request' | 'approval';
}

async function pay(app: Office, member: Holder, payment: Payment, acknowledge: () => void) {
  const { table, amount } = payment;
  const send = (by: Client, step: string, path: string, body: unknown) => () =>
    ok(by.post(path, body, keyed(`${step} ${amount}`)));
  const item = {
    membershipCode: member.code,
    contributionDate: '10-06-2027',
    extraOnly: true,
    savingsAmount: amount,
    evidenceOfPaymentImageUrl: member.proof,
  };
  const isList = table === 'contributions';
  const ask = isList
    ? send(member, 'ask', '/contributions', Array(ROWS).fill(item))
    : send(member, 'ask', '/withdrawals/request', { membershipCode: member.code, requestAmount: amount });
  payment.ask = ask;
  const made = await ask();
  payment.acknowledged = 'request';
  acknowledge();
  payment.approve = isList
    ? send(app.admin, 'approve', '/contributions/status', verdicts(made, 'APPROVED'))
    : send(app.admin, 'approve', ...decisionOf('withdrawal', made, 'APPROVED'));
  await payment.approve();
  payment.acknowledged = 'approval';
  acknowledge();
}

/** Everything that the database holds of a payment. */
async function tracesOf(db: Db, { table, amount }: Payment) {
  const records = await db
    .selectFrom(table)
    .select(['reference', 'status'])
    .where('amount', '=', amount * 100)
    .execute();
  const references = ['', ...records.map((record) => record.reference)];
  const lines = db.selectFrom('lines').innerJoin('entries', 'entries.id', 'entryId');
  const keys = db
    .selectFrom('idempotencyKeys')
    .select('key')
    .where('key', 'like', `% ${amount}`)
    .orderBy('key', 'desc');
  const total = (rows: { amount: number }[]) => rows.reduce((sum, row) => sum + row.amount, 0) / 100;
  return {
    statuses: records.map((record) => record.status),
    posted: total(await lines.select('amount').where('reference', 'in', references).execute()),
    reserved: total(
      await db.selectFrom('reservations').select('amount').where('reference', 'in', references).execute(),
    ),
    keys: (await keys.execute()).map(({ key }) => key.split(' ')[0]),
  };
}

/** The only traces that a payment may leave, by how far it got. */
function wholeStates({ table, amount }: Payment) {
  const rows = table === 'contributions' ? ROWS : 1;
  return {
    nothing: { statuses: [], posted: 0, reserved: 0, keys: [] },
    request: {
      statuses: Array(rows).fill('PENDING'),
      posted: 0,
      reserved: table === 'withdrawals' ? amount : 0,
      keys: ['ask'],
    },
    approval: { statuses: Array(rows).fill('APPROVED'), posted: amount * rows, reserved: 0, keys: ['ask', 'approve'] },
  };
}

test.for(ENGINES)(
  `${KILLS} SIGKILLs during writes on $engine lose no acknowledged write, and leave none half done`,
  async ({ postgres, skip }, context) => {
    context.skip(skip, 'needs TEST_DATABASE_URL');
    const app = await startOffice(postgres);
    const members: Holder[] = [];
    for (let count = 0; count < 4; count++) members.push(await app.addHolder(5_000_000));
    // Or SQLite would not have to recover from its journal.
    await app.runtime.database.close();

    const payments: Payment[] = [];
    const uploads: string[] = [];
    const moments = fc.sample(
      fc.noBias(fc.record({ replies: fc.integer({ min: 1, max: 16 }), milliseconds: fc.nat(30) })),
      { seed, numRuns: KILLS },
    );
    for (const { replies, milliseconds } of moments) {
      const server = await serve(app.storage);
      sendTo(app, server);
      let answered = 0;
      let isKilled = false;
      function acknowledge() {
        if (++answered !== replies) return;
        void wait(milliseconds).then(() => {
          isKilled = true;
          return server.stop('SIGKILL');
        });
      }
      /** Until the server dies under it. A refusal fails the test. */
      async function repeat(work: () => Promise<unknown>) {
        try {
          for (;;) await work();
        } catch (error) {
          if (!isKilled || !(error instanceof TypeError)) throw error;
        }
      }
      const paying = members.map((member, index) =>
        repeat(() => {
          const payment: Payment = {
            table: index % 2 ? 'withdrawals' : 'contributions',
            amount: 1 + payments.length,
            acknowledged: 'nothing',
          };
          payments.push(payment);
          return pay(app, member, payment, acknowledge);
        }),
      );
      await Promise.all([...paying, repeat(async () => uploads.push(await ok(app.admin.upload(PNG))))]);
      expect(await server.exited).toBeNull();
    }

    sendTo(app, await serve(app.storage));
    await expectVerified(app.storage);
    await inside(app.storage, async (db) => {
      for (const payment of payments) {
        const { nothing, request, approval } = wholeStates(payment);
        const allowed = { nothing: [nothing, request], request: [request, approval], approval: [approval] };
        expect(allowed[payment.acknowledged], `payment ${payment.amount}`).toContainEqual(await tracesOf(db, payment));
      }
      const files = await db
        .selectFrom('files')
        .leftJoin('fileContents', 'fileId', 'id')
        .select(['id', 'content'])
        .execute();
      expect(files.filter(({ content }) => !content?.equals(PNG))).toEqual([]);
      expect(files.map(({ id }) => id)).toEqual(expect.arrayContaining(uploads.map((url) => url.split('/').at(-1))));

      // Whatever went unanswered is sent again with its key, and is then there exactly once.
      const unanswered = payments.filter((payment) => payment.acknowledged !== 'approval');
      expect(unanswered).toHaveLength(KILLS * members.length);
      expect(payments.length).toBeGreaterThan(unanswered.length);
      for (const payment of unanswered) {
        await (payment.approve ?? payment.ask!)();
        expect(await tracesOf(db, payment)).toEqual(wholeStates(payment)[payment.approve ? 'approval' : 'request']);
      }
    });
    await expectVerified(app.storage);
  },
);
