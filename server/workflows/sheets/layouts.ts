// The layouts that a cooperative's officers have matched before.
import type { Memory } from '../../../src/contract/layouts';
import { LIMITS } from '../../../src/domain/limits';
import { meaningsOf, SHEETS, type ReadType } from '../../../src/domain/sheets';
import { refuseField } from '../../platform/base/refusal';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';

const layoutsOf = ({ db, cooperative }: Scope, type: ReadType) =>
  db.selectFrom('sheetLayouts').where((row) => row.and({ cooperativeId: cooperative.id, type }));

export async function memoriesOf(scope: Scope, type: ReadType): Promise<Memory[]> {
  const rows = await layoutsOf(scope, type).select(['signature', 'answers']).execute();
  return rows.map(({ signature, answers }) => ({ signature, ...(JSON.parse(answers) as Omit<Memory, 'signature'>) }));
}

/** It replaces what was remembered for the same headings. Past the limit, the layout that was set longest ago goes. */
export async function remember(
  scope: WriteScope,
  { type, signature, ...answers }: Memory & { type: ReadType },
): Promise<void> {
  const { db, cooperative } = scope;
  const labels = new Map(Object.entries(meaningsOf(type)));
  if (Object.values(answers.meanings).some((meaning) => !labels.has(meaning))) {
    throw refuseField(400, 'meanings', `A column must be one of ${[...labels.keys()].join(', ')}.`);
  }
  const kept = layoutsOf(scope, type)
    .select('id')
    .where('signature', '<>', signature)
    .orderBy('id', 'desc')
    .limit(LIMITS.layouts - 1);
  await db
    .deleteFrom('sheetLayouts')
    .where((row) => row.and({ cooperativeId: cooperative.id, type }))
    .where('id', 'not in', kept)
    .execute();
  await db
    .insertInto('sheetLayouts')
    .values({ cooperativeId: cooperative.id, type, signature, answers: JSON.stringify(answers) })
    .execute();
  const readAs = Object.values(answers.meanings).map((meaning) => labels.get(meaning));
  scope.audit('cooperative', cooperative.id, { sheet: SHEETS[type].title, columnsReadAs: readAs });
}
