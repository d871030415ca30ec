// How the officer says that a sheet is to be read.
import type { Layout, Mapping, Question } from '../../contract/layouts';
import { SHEETS, type ReadType } from '../../domain/sheets';

export interface Matching {
  layout: Layout;
  questions: Question[];
  /** Only what the officer has chosen. The server works out the rest. */
  mapping: Mapping;
}

/** A change that makes other columns, so that the file must be read again before they can be shown. */
export type Structure = Pick<Mapping, 'worksheets' | 'headingRow'>;

/** A column that is asked about again has no answer yet, whatever was chosen for it. */
export function matchingOf(layout: Layout, questions: Question[], { columns, ...mapping }: Mapping): Matching {
  const standing = Object.entries(columns ?? {}).filter(
    ([letter]) => !questions.some(({ column }) => column === letter),
  );
  return {
    layout,
    questions,
    mapping: standing.length > 0 ? { ...mapping, columns: Object.fromEntries(standing) } : mapping,
  };
}

export const withChange = ({ mapping }: Matching, change: Mapping): Mapping => ({
  ...mapping,
  ...change,
  ...(change.columns && { columns: { ...mapping.columns, ...change.columns } }),
});

/** The columns go by letter and the headings by row, so neither choice holds for another worksheet. */
export function restructured(
  { mapping: { columns: _c, headingRow: _h, ...kept } }: Matching,
  change: Structure,
): Mapping {
  return { ...kept, ...change };
}

export const worksheetsOf = ({ layout }: Matching): string[] =>
  layout.worksheets.filter(({ isRead }) => isRead).map(({ name }) => name);

/** Confirming also accepts the worksheets and the heading row as they are shown. */
export const confirmed = (matching: Matching): Mapping => ({
  ...matching.mapping,
  ...(matching.layout.worksheets.length > 1 && { worksheets: worksheetsOf(matching) }),
  headingRow: matching.layout.headingRow,
});

export const columnsOf = ({ layout, mapping }: Matching): Layout['columns'] =>
  layout.columns.map((column) => ({ ...column, meaning: mapping.columns?.[column.letter] ?? column.meaning }));

/** The questions that plainly have no answer yet. Whether the others have one, only the server can tell. */
export function unanswered(type: ReadType, matching: Matching): Question[] {
  const { questions, mapping } = matching;
  const hasDates = columnsOf(matching).some(({ meaning }) => meaning === SHEETS[type].datedBy);
  return questions.filter(({ about, column }) => {
    if (column) return !mapping.columns?.[column];
    if (about === 'date') return !mapping.date && !hasDates;
    return (about === 'dateOrder' || about === 'nameOrder') && !mapping[about];
  });
}
