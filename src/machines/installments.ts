import type { DueInstallment } from '../contract/arrears';
import type { Env } from './env';
import { resource } from './kit/resource';

export const showsDueDates = (env: Env): boolean => env.api.offers('arrears');

export const loanInstallments = resource<DueInstallment[], { loanReferenceNumber: string }>({
  load: ({ env, subject }, signal) => env.api.arrears.installmentsOf(subject.loanReferenceNumber, signal),
  failure: 'Could not load the due dates.',
});
