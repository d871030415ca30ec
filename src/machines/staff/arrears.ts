import type { Arrear, Recovery } from '../../contract/arrears';
import { mustExist } from '../../domain/mustExist';
import type { PageParams } from '../../domain/pages';
import { can } from '../../domain/permissions';
import { loanInstallments } from '../installments';
import { download } from '../kit/download';
import { form } from '../kit/form';
import { pagedList } from '../kit/pagedList';
import { screen } from '../kit/screen';
import { ownsProfile, type Viewer } from '../viewer';

export const arrearList = pagedList<Arrear, PageParams>({
  perPage: 10,
  opening: ({ search }) => ({ search }),
  load: ({ env }, request, signal) => env.api.arrears.page(request, signal),
  failure: 'Could not load the arrears.',
});

/** What the Loan Defaulter settings and the officer's permissions allow. */
export function remediesFor(viewer: Viewer, { member }: Arrear): Record<'letter' | 'warn' | 'recover', boolean> {
  const { hasWarningLetter, canDeductFromGuarantor } = viewer.user.configuration.loanDefaulter;
  const acts = can(viewer.user, 'loans:update');
  return {
    letter: hasWarningLetter,
    warn: hasWarningLetter && acts,
    recover: canDeductFromGuarantor && acts && !ownsProfile(viewer, member.membershipCode),
  };
}

export const warningLetter = download<object, Arrear>({
  initial: () => ({}),
  save: ({ env, subject }, _, signal) => env.api.arrears.downloadLetter(subject.loanReferenceNumber, signal),
  failure: 'Could not download the letter.',
});

export const warning = form<object, Arrear>({
  initial: () => ({}),
  submit: ({ env, subject, key }) => env.api.arrears.warn(subject.loanReferenceNumber, key),
  success: 'The warning has been sent.',
  failure: 'Could not send the warning.',
});

/** With the fingerprint, the server recovers exactly what the officer was shown, or refuses. */
export const recovery = form<object, Arrear, Recovery>({
  load: {
    run: ({ env, subject }, signal) => env.api.arrears.previewRecovery(subject.loanReferenceNumber, signal),
    failure: 'Could not work out the recovery.',
    isPreview: true,
  },
  initial: () => ({}),
  validate: ({ data }) => ({ form: data?.obstacle ? 'Nothing can be recovered now.' : undefined }),
  submit: ({ env, subject, data, key }) =>
    env.api.arrears.recover(subject.loanReferenceNumber, mustExist(data).fingerprint, key),
  success: 'The recovery is in the books.',
  failure: 'Could not recover the arrears.',
});

export const arrearDetails = screen({ parts: { installments: loanInstallments, letter: warningLetter } });

export const arrears = screen({
  parts: { list: arrearList },
  dialogs: { details: arrearDetails, warning, recovery },
});
