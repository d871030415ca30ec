// Changes to the settings that protect the cooperative from its own officers.
import { isDeepStrictEqual } from 'node:util';
import { SAFEGUARDS, type Safeguard } from '../../../src/domain/configuration';
import { inPlainWords } from '../../../src/domain/text';
import { refuseField } from '../../platform/base/refusal';
import type { Cooperative } from '../../platform/write/scope';
import { requireSecondOfficer } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import { accountInFull, maskAccount } from '../directory/mask';
import { activeAdmins } from '../directory/officers';
import { alertAdmins } from '../notices/officers';
import { changesBetween } from './changes';

const shown = (value: unknown): string =>
  typeof value === 'boolean' ? (value ? 'on' : 'off') : typeof value === 'string' ? value : JSON.stringify(value);

/**
 * Call it with the configuration as it has just been saved. The account that members pay into counts as a safeguard,
 * since whoever changes it is paid their contributions.
 */
export async function guardSafeguards(scope: WriteScope, after: Cooperative): Promise<void> {
  const before = scope.cooperative;
  const isOn = (name: Safeguard): boolean => after.configuration[name];
  const switched = (Object.keys(SAFEGUARDS) as Safeguard[]).filter((name) => before.configuration[name] !== isOn(name));
  if (switched.includes('dualControl') && isOn('dualControl') && (await activeAdmins(scope)).length < 2) {
    throw refuseField(422, 'dualControl', 'Dual control needs two active admins. Appoint another first.');
  }
  const [oldAccount, account] = [before, after].map(({ profile }) => profile.paymentAccount ?? null);
  const movesAccount = !isDeepStrictEqual(oldAccount, account);
  const turnedOff = switched.filter((name) => !isOn(name)).map((name) => `Turn off "${SAFEGUARDS[name]}"`);

  if (turnedOff.length > 0 || movesAccount) {
    await requireSecondOfficer(scope, () => ({
      permission: 'configurations:update',
      summary: [...turnedOff, ...(movesAccount ? ['Change the account that members pay into'] : [])].join('; '),
      details: {
        ...Object.fromEntries(
          Object.entries(changesBetween(before, after)).map(([path, { from, to }]) => [
            inPlainWords(path),
            `${shown(from ?? 'none')} → ${shown(to ?? 'none')}`,
          ]),
        ),
        ...(movesAccount && { 'New Account': accountInFull(account) }),
      },
    }));
  }

  const lead = { page: 'configurations', tab: 'Cooperative' } as const;
  for (const name of switched) {
    const change = `"${SAFEGUARDS[name]}" ${shown(isOn(name))}`;
    await alertAdmins(scope, { ...lead, title: 'A safeguard was changed', deed: `turned ${change}.` });
  }
  if (!movesAccount) return;
  const deed = `changed the account that members pay into, to ${maskAccount(account) ?? 'none'}.`;
  await alertAdmins(scope, { ...lead, title: "The cooperative's account was changed", deed });
}
