import type { FactorSecret, SecondFactor } from '../../contract/security';
import { mustExist } from '../../domain/mustExist';
import { confirmation } from '../kit/confirmation';
import { required } from '../kit/required';
import { resource } from '../kit/resource';

export const factorState = resource<SecondFactor>({
  load: ({ env }, signal) => env.api.security.factor(signal),
  failure: 'Could not load your second factor.',
});

type Password = { currentPassword: string };

const WITH_PASSWORD = {
  choice: { currentPassword: '' },
  validate: ({ values }: { values: Password }) => required(values, { currentPassword: 'Current Password' }),
  failure: 'An error occurred while updating.',
};

/** This and `renewRecoveryCodes` stay open to show the recovery codes, which the server gives only once. */
export const setUpFactor = confirmation<SecondFactor, FactorSecret, string[], Password & { code: string }>({
  ...WITH_PASSWORD,
  load: { run: ({ env }, signal) => env.api.security.newSecret(signal), failure: 'Could not start the set-up.' },
  choice: { code: '', currentPassword: '' },
  validate: ({ values }) => required(values, { code: 'Code', currentPassword: 'Current Password' }),
  submit: ({ env, data, values }) => env.api.security.turnOnFactor({ ...values, secret: mustExist(data).secret }),
  staysOpen: true,
});

export const renewRecoveryCodes = confirmation<SecondFactor, never, string[], Password>({
  ...WITH_PASSWORD,
  isOffered: ({ subject }) => subject.enabled,
  submit: ({ env, values }) => env.api.security.renewRecoveryCodes(values.currentPassword),
  staysOpen: true,
});

export const turnOffFactor = confirmation<SecondFactor, never, unknown, Password>({
  ...WITH_PASSWORD,
  isOffered: ({ subject }) => subject.enabled && !subject.required,
  submit: ({ env, values }) => env.api.security.turnOffFactor(values.currentPassword),
  success: 'Your second factor is off.',
});
