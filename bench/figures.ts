export interface Finding {
  work: string;
  /** What `value` was worked out from. */
  figures: string;
  value: number;
  unit: '' | '×' | ' MB' | ' ms' | '/s';
  /** In words, and whether the figure meets it. Some figures are only reported. */
  target?: { words: string; holds: boolean };
}

export const atMost = (value: number, unit: Finding['unit'], most: number): Omit<Finding, 'work' | 'figures'> => ({
  value,
  unit,
  target: { words: `at most ${most}${unit}`, holds: value <= most },
});

export function lineOf({ work, figures, value, unit, target }: Finding): string {
  const result = value.toFixed(unit === '×' ? 2 : 0) + unit;
  const verdict = target ? [target.words.padEnd(20), target.holds ? 'holds' : 'MISSES'] : [];
  return [work.padEnd(44), figures.padEnd(42), result.padStart(8), ...verdict].join('  ');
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
