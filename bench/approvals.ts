import { approve, rowsFor, submit } from './contributions';
import { percentile, timed, type Finding } from './figures';
import type { Serve, Server } from './server';
import { USUAL } from './setting';

const CLIENTS = 8;
const ROUNDS = 5;
const IN_ROUND = 1000;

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
    const rates = [];
    for (let round = 1; round <= ROUNDS; round++) rates.push(await approvalsPerSecond(server, round));
    const figures = rates.map(Math.round).join(', ');
    return [{ work: `Single approvals, ${CLIENTS} clients`, figures, value: percentile(rates, 50), unit: '/s' }];
  });
