import { isDeepStrictEqual } from 'node:util';
import { formatMoney } from '../../../src/domain/money';
import { plural } from '../../../src/domain/text';
import type { Cooperative } from '../../platform/write/scope';
import { maskAccount } from '../directory/mask';

/** Each setting by its dotted path: its value, and what the audit log may show of it. */
function settingsOf({ name, configuration, profile }: Cooperative): Map<string, { value: unknown; shown: unknown }> {
  const { id: _, loanKinds: _kinds, sellsGoods: _goods, ...settable } = configuration;
  const { requireSecondOfficer, dualControl, requireSecondFactor, ...policies } = settable;
  const { paymentAccount = null, contacts, testimonials } = profile;
  const groups = { ...policies, cooperative: { name, ...contacts, paymentAccount, testimonials } };
  const shown: Record<string, unknown> = {
    minimumMandate: formatMoney(policies.mandateConfig.minimumMandate),
    maximumMandate: formatMoney(policies.mandateConfig.maximumMandate),
    paymentAccount: maskAccount(paymentAccount),
    // A testimonial names a member, who may later be erased.
    testimonials: plural(testimonials.length, 'testimonial'),
  };
  const settings = new Map<string, { value: unknown; shown: unknown }>();
  for (const [group, values] of Object.entries(groups)) {
    for (const [key, value] of Object.entries<unknown>({ ...values })) {
      settings.set(`${group}.${key}`, { value, shown: shown[key] ?? value });
    }
  }
  for (const [key, value] of Object.entries({ requireSecondOfficer, dualControl, requireSecondFactor })) {
    settings.set(key, { value, shown: value });
  }
  return settings;
}

export function changesBetween(
  before: Cooperative,
  after: Cooperative,
): Record<string, { from: unknown; to: unknown }> {
  const old = settingsOf(before);
  return Object.fromEntries(
    [...settingsOf(after)]
      .filter(([path, { value }]) => !isDeepStrictEqual(value, old.get(path)?.value))
      .map(([path, { shown }]) => [path, { from: old.get(path)?.shown, to: shown }]),
  );
}
