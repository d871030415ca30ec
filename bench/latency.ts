import { lineOf, percentile, timed, type Finding } from './figures';
import { peakOf } from './memory';
import { MEMBERS_AND_DECISIONS, STAFF, type Visit } from './pages';
import type { Serve, Server } from './server';
import { TENFOLD, USUAL } from './setting';

const SAMPLES = { most: 400, fewest: 20 };
const WARM_UP = { turns: 40, milliseconds: 500 };
/** A slow page gets fewer samples, so that a run stays within minutes. */
const MILLISECONDS_A_PAGE = 5000;

/** A page holds if its p95 at ten times the data is within `times` its usual one, or under `orUnder` milliseconds. */
interface Goal {
  times: number;
  orUnder?: number;
}

/** Visits both servers in turn, so that whatever disturbs the machine disturbs both. */
async function compare(servers: Server[], work: string, visit: Visit, goal: Goal): Promise<Finding> {
  let turn = 0;
  async function sample(fewest: number, most: number, milliseconds: number): Promise<number[][]> {
    const end = performance.now() + milliseconds;
    const times = servers.map((): number[] => []);
    for (let taken = 0; taken < fewest || (taken < most && performance.now() < end); taken++, turn++) {
      for (const [at, server] of servers.entries()) times[at]?.push(await timed(await visit(server, turn)));
    }
    return times;
  }
  await sample(1, WARM_UP.turns, WARM_UP.milliseconds);
  const times = await sample(SAMPLES.fewest, SAMPLES.most, MILLISECONDS_A_PAGE);
  const [usual = NaN, tenfold = NaN] = times.map((each) => percentile(each, 95));
  const figures = `${tenfold.toFixed(1)} ms, usual ${usual.toFixed(1)} ms, n=${times[0]?.length}`;
  const words = `at most ${goal.times}×${goal.orUnder ? `, or ${goal.orUnder} ms` : ''}`;
  const holds = tenfold <= goal.times * usual || tenfold < (goal.orUnder ?? 0);
  return { work, figures, value: tenfold / usual, unit: '×', target: { words, holds } };
}

// Staff first, since the decisions add batches of one record, which would push the real ones off the first pages.
const ROWS = [
  { title: "staff's pages", pages: STAFF, goal: { times: 3, orUnder: 50 } },
  { title: "members' pages and decisions", pages: MEMBERS_AND_DECISIONS, goal: { times: 1.5 } },
];

/** `only` picks pages by their names. */
export const latency = (serve: Serve, only: RegExp): Promise<Finding[]> =>
  serve(USUAL, (usual) =>
    serve(TENFOLD, async (tenfold) => {
      const rows: Finding[] = [];
      for (const { title, pages, goal } of ROWS) {
        const findings = [];
        for (const [work, visit] of Object.entries(pages).filter(([name]) => only.test(name))) {
          const finding = await compare([usual, tenfold], work, visit, goal);
          console.log(`  ${lineOf(finding)}`);
          findings.push(finding);
        }
        const misses = findings.filter(({ target }) => !target?.holds);
        const [worst] = (misses.length > 0 ? misses : findings).toSorted((a, b) => b.value - a.value);
        const held = `${findings.length - misses.length} of ${findings.length} hold`;
        if (worst) rows.push({ ...worst, work: `p95, ${title}`, figures: `${held}; worst is ${worst.work}` });
      }
      return [...rows, await peakOf(tenfold, 'serving', 'after all of those pages', 200)];
    }),
  );
