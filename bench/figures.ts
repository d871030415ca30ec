export interface Finding {
  work: string;
  /** What `value` was worked out from. */
  figures: string;
  value: number;
  unit: '×' | ' MB';
  target: { atMost: number } | { atLeast: number };
}

export const holds = ({ value, target }: Finding): boolean =>
  'atMost' in target ? value <= target.atMost : value >= target.atLeast;

export function lineOf(finding: Finding): string {
  const { work, figures, value, unit, target } = finding;
  const bound = 'atMost' in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`;
  const result = value.toFixed(unit === '×' ? 2 : 0) + unit;
  const cells = [work.padEnd(44), figures.padEnd(42), result.padStart(8), (bound + unit).padEnd(15)];
  return [...cells, holds(finding) ? 'holds' : 'MISSES'].join('  ');
}

/** By nearest rank. */
export const percentile = (samples: readonly number[], percent: number): number =>
  samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1] ?? NaN;

/** In milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
