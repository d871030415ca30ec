import type { LoanChange } from '../../contract/loanChanges';
import { resource } from '../kit/resource';

export const changeHistory = resource<LoanChange[], { loanReferenceNumber: string }>({
  load: ({ env, subject }, signal) => env.api.loanChanges.of(subject.loanReferenceNumber, signal),
  failure: 'Could not load the changes.',
});
