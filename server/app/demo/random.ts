import { createHash } from 'node:crypto';
import { mustExist } from '../../../src/domain/mustExist';

export interface Random {
  /** Both ends included. */
  between(least: number, most: number): number;
  chance(share: number): boolean;
  pick<T>(choices: readonly T[]): T;
}

/** The same seed always gives the same series. */
export function seededRandom(seed: string): Random {
  let draws = 0;
  const fraction = (): number => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number): number => least + Math.floor(fraction() * (most - least + 1));
  return {
    between,
    chance: (share) => fraction() < share,
    pick: (choices) => mustExist(choices[between(0, choices.length - 1)]),
  };
}
