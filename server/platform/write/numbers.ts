import type { WriteScope } from './write';

/** Takes `count` numbers from one of the cooperative's series, and returns the first. */
export async function takeNumbers(scope: WriteScope, name: string, count = 1): Promise<number> {
  const { value } = await scope.db
    .insertInto('counters')
    .values({ cooperativeId: scope.cooperative.id, name, value: count })
    .onConflict((conflict) =>
      conflict.columns(['cooperativeId', 'name']).doUpdateSet((row) => ({ value: row('counters.value', '+', count) })),
    )
    .returning('value')
    .executeTakeFirstOrThrow();
  return value - count + 1;
}

/** Such as CTB1-000123. The cooperative's id keeps it unique across the server. */
const referenceOf = ({ cooperative }: WriteScope, prefix: string, number: number): string =>
  `${prefix}${cooperative.id}-${String(number).padStart(6, '0')}`;

export const takeReference = async (scope: WriteScope, prefix: string): Promise<string> =>
  referenceOf(scope, prefix, await takeNumbers(scope, prefix, 1));

export async function takeReferences(scope: WriteScope, prefix: string, count: number): Promise<string[]> {
  const first = await takeNumbers(scope, prefix, count);
  return Array.from({ length: count }, (_, index) => referenceOf(scope, prefix, first + index));
}
