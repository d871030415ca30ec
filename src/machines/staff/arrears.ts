import type { Arrear, Recovery } from '../../contract/arrears';
import { mustExist } from '../../domain/mustExist';
import type { PageParams } from '../../domain/pages';
import { holds, signedIn, type Env } from '../env';
import { loanInstallments } from '../installments';
import { download } from '../kit/download';
import { confirmation } from '../kit/confirmation';
import { pagedList } from '../kit/pagedList';
import { screen } from '../kit/screen';
import { ownsProfile } from '../viewer';

export const arrearList = pagedList<Arrear, PageParams>({
  opening: ({ search }) => ({ search }),
  load: ({ env }, request, signal) => env.api.arrears.page(request, signal),
  failure: 'Could not load the arrears.',
});

export const hasLetters = (env: Env): boolean => signedIn(env).user.configuration.loanDefaulter.hasWarningLetter;

/** Why an officer who could otherwise use Warn or Recover does not see them. */
export function remediesOff(env: Env): string[] {
  const { hasWarningLetter, canDeductFromGuarantor } = signedIn(env).user.configuration.loanDefaulter;
  if (!holds(env, 'loans:update')) return [];
  return [...(hasWarningLetter ? [] : ['Warn']), ...(canDeductFromGuarantor ? [] : ['Recover'])];
}

export const warningLetter = download<object, Arrear>({
  initial: () => ({}),
  save: ({ env, subject }, _, signal) => env.api.arrears.downloadLetter(subject.loanReferenceNumber, signal),
  failure: 'Could not download the letter.',
});

export const warning = confirmation<Arrear>({
  isOffered: ({ env }) => hasLetters(env) && holds(env, 'loans:update'),
  submit: ({ env, subject, key }) => env.api.arrears.warn(subject.loanReferenceNumber, key),
  success: 'The warning has been sent.',
  failure: 'Could not send the warning.',
});

/** With the fingerprint, the server recovers exactly what the officer was shown, or refuses. */
export const recovery = confirmation<Arrear, Recovery>({
  isOffered: ({ env, subject }) =>
    signedIn(env).user.configuration.loanDefaulter.canDeductFromGuarantor &&
    holds(env, 'loans:update') &&
    !ownsProfile(signedIn(env), subject.member.membershipCode),
  load: {
    run: ({ env, subject }, signal) => env.api.arrears.previewRecovery(subject.loanReferenceNumber, signal),
    failure: 'Could not work out the recovery.',
    isPreview: true,
  },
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
