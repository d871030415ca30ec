import type { DueInstallment } from '../contract/arrears';
import { resource } from './kit/resource';

export const loanInstallments = resource<DueInstallment[], { loanReferenceNumber: string }>({
  load: ({ env, subject }, signal) => env.api.arrears.installmentsOf(subject.loanReferenceNumber, signal),
  failure: 'Could not load the due dates.',
});
