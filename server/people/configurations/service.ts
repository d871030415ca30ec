import type { z } from 'zod';
import type { settings, settingsChange } from '../../../src/contract/settings';
import type { Configuration } from '../../../src/domain/configuration';
import { codeKey } from '../../../src/domain/text';
import { notFound, Refusal, refuseAll } from '../../platform/base/refusal';
import { distinct } from '../../platform/base/sets';
import { loadCooperative, type Cooperative } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { changesBetween } from './changes';
import { faultsOf } from './checks';
import { guardSafeguards } from './safeguards';

export const presentSettings = (
  { name, configuration, profile }: Cooperative,
  smsAvailable = false,
): z.output<typeof settings> => ({
  ...configuration,
  cooperative: { ...profile, name, paymentAccount: profile.paymentAccount ?? null },
  smsAvailable,
});

export async function changeSettings(
  scope: WriteScope,
  id: number,
  { cooperative: sent, ...change }: z.output<typeof settingsChange>,
): Promise<Cooperative> {
  const before = scope.cooperative;
  if (id !== before.id) throw notFound('The configuration');
  const codePrefix = codeKey(change.membershipConfig.membershipCodePrefix);
  const configuration: Configuration = {
    ...change,
    loanKinds: before.configuration.loanKinds,
    sellsGoods: before.configuration.sellsGoods,
    loanPolicy: { ...change.loanPolicy, repaymentOptions: distinct(change.loanPolicy.repaymentOptions) },
    membershipConfig: { ...change.membershipConfig, membershipCodePrefix: codePrefix },
    requireSecondOfficer: change.requireSecondOfficer ?? before.configuration.requireSecondOfficer,
    dualControl: change.dualControl ?? before.configuration.dualControl,
    requireSecondFactor: change.requireSecondFactor ?? before.configuration.requireSecondFactor,
  };
  const faults = await faultsOf(scope, configuration);
  if (faults.length > 0) throw refuseAll(422, faults);

  const { name, ...profile } = sent ?? { name: before.name, ...before.profile };
  await scope.db
    .updateTable('cooperatives')
    .set({ name, codePrefix, configuration: JSON.stringify(configuration), profile: JSON.stringify(profile) })
    .where('id', '=', id)
    .execute();
  const after = await loadCooperative(scope.db, id);
  await guardSafeguards(scope, after);
  scope.audit('cooperative', id, changesBetween(before, after));
  return after;
}

export function turnOffDualControl(scope: WriteScope): Promise<Cooperative> {
  const { id, ...configuration } = scope.cooperative.configuration;
  if (!configuration.dualControl) throw new Refusal(409, `Dual control is already off in ${scope.cooperative.name}.`);
  return changeSettings(scope, id, { ...configuration, dualControl: false });
}
