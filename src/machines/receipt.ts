import { download } from './kit/download';

export const receipt = download<{ reference: string }>({
  initial: () => ({ reference: '' }),
  save: ({ env }, { reference }, signal) => env.api.statements.downloadReceipt(reference, signal),
  failure: 'Could not download the receipt.',
});
