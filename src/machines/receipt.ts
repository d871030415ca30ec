import type { Env } from './env';
import { download } from './kit/download';

export const showsStatements = (env: Env): boolean => env.api.offers('statements');

export const receipt = download<{ reference: string }>({
  initial: () => ({ reference: '' }),
  save: ({ env }, { reference }, signal) => env.api.statements.downloadReceipt(reference, signal),
  failure: 'Could not download the receipt.',
});
