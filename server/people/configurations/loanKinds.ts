import type { z } from 'zod';
import type { loanKindChange } from '../../../src/contract/settings';
import type { Configuration, LoanKind } from '../../../src/domain/configuration';
import { LIMITS } from '../../../src/domain/limits';
import { formatMoney } from '../../../src/domain/money';
import { fold } from '../../../src/domain/text';
import { notFound, Refusal, refuseField } from '../../platform/base/refusal';
import type { WriteScope } from '../../platform/write/write';

type Extras = Pick<Configuration, 'loanKinds' | 'sellsGoods'>;

/** Saves the parts of the configuration that have calls of their own. */
export async function extendConfiguration({ db, cooperative }: WriteScope, extras: Extras): Promise<void> {
  const { id, ...configuration } = Object.assign(cooperative.configuration, extras);
  await db
    .updateTable('cooperatives')
    .set({ configuration: JSON.stringify(configuration) })
    .where('id', '=', id)
    .execute();
}

/** Without an id it adds one. A kind is never removed, since loans name it. It can stop being offered. */
export async function saveLoanKind(
  scope: WriteScope,
  terms: z.output<typeof loanKindChange>,
  id?: number,
): Promise<LoanKind> {
  const { loanKinds = [] } = scope.cooperative.configuration;
  const before = loanKinds.find((each) => each.id === id);
  if (id !== undefined && !before) throw notFound('The kind of loan');
  if (!before && loanKinds.length >= LIMITS.loanKinds)
    throw new Refusal(422, `A cooperative can have at most ${LIMITS.loanKinds} kinds of loan.`);
  if (loanKinds.some((each) => each !== before && fold(each.name) === fold(terms.name)))
    throw refuseField(409, 'name', `There is already a kind of loan called ${terms.name}.`);
  const kind = { ...terms, id: id ?? loanKinds.length + 1 };
  await extendConfiguration(scope, {
    loanKinds: before ? loanKinds.with(loanKinds.indexOf(before), kind) : [...loanKinds, kind],
  });

  const shown = (each: LoanKind | undefined, field: keyof typeof terms): unknown =>
    each && field === 'cap' ? formatMoney(each.cap) : each?.[field];
  const changed = (Object.keys(terms) as (keyof typeof terms)[]).filter(
    (field) => field === 'name' || before?.[field] !== kind[field],
  );
  scope.audit(
    'cooperative',
    scope.cooperative.id,
    Object.fromEntries(changed.map((field) => [field, { from: shown(before, field), to: shown(kind, field) }])),
  );
  return kind;
}
