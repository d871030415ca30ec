import { plural } from '../../../src/domain/text';
import { verifyBooks } from '../../reading/verification/verify';
import type { Command } from './command';
import { withRuntime } from './runtime';

export const verify: Command = {
  summary: 'Recompute every balance, reservation and running total, and name any difference',
  run: () =>
    withRuntime(async (runtime) => {
      for (const { cooperative, differences } of await verifyBooks(runtime)) {
        console.log(
          `${cooperative}: ${differences.length > 0 ? plural(differences.length, 'difference') : 'the books agree'}.`,
        );
        for (const difference of differences) console.log(`  ${difference}`);
        if (differences.length > 0) process.exitCode = 1;
      }
    }),
};
