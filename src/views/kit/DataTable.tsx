import { Box, type SystemStyleObject } from '@chakra-ui/react';
import { use, type ReactNode } from 'react';
import { TakenWidth } from './actors';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /**
   * On a phone, `title` heads the card with `select` beside it, `actions` closes it, and the rest are labelled lines.
   * An `amount` stands at the right of its column.
   */
  kind?: 'select' | 'title' | 'amount' | 'actions';
}

interface Props<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  /** On a phone, such a row shares the card of the row before it. */
  joinsPrevious?: (row: Row) => boolean;
  /** Columns of fixed widths, so that several tables under one another line up. */
  even?: boolean;
  /** For wide columns: below this width, each row is a card with its cells side by side. */
  fitsFrom?: 'xl' | 'never';
}

const TABLE: SystemStyleObject = {
  layerStyle: 'card',
  overflowX: 'auto',
  overflowWrap: 'break-word',
  '& th': { px: '3', py: '2.5', textAlign: 'start', textStyle: 'xs', fontWeight: 'semibold', color: 'fg.muted' },
  '& td': { px: '3', py: '2.5', borderTopWidth: '1px' },
  '& :is(th, td):first-of-type': { ps: '4' },
  '& :is(th, td)[data-kind=select]': { p: '0', ps: '1', w: '12' },
  '& :is([data-kind=amount], [data-kind=actions])': { textAlign: 'end' },
  '& [data-kind=amount]:not(:last-of-type)': { pe: { lg: '8' } },
  '& td[data-kind=actions]': { whiteSpace: 'nowrap', '& > * + *': { ms: '2' } },
  '& td[data-kind=title]': { overflowWrap: 'anywhere', minW: '36' },
  '& tbody tr:hover': { bg: 'bg.subtle' },
};

const EVEN: SystemStyleObject = { '& table': { tableLayout: 'fixed' }, '& th[data-kind=actions]': { w: '52' } };

const CARDS: SystemStyleObject = {
  '& :is(table, tbody)': { display: 'block' },
  '& thead': { display: 'none' },
  '& tr': {
    layerStyle: 'card',
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) auto',
    px: '4',
    py: '3',
    mt: '3',
  },
  '& tr:first-of-type': { mt: '0' },
  '& tr:has(+ [data-joined])': { borderBottomRadius: '0', borderBottomWidth: '0' },
  '& tr[data-joined]': { mt: '0', borderTopRadius: '0', borderTopStyle: 'dashed' },
  '& td': {
    gridColumn: '1 / -1',
    display: 'flex',
    justifyContent: 'space-between',
    alignItems: 'center',
    gap: '4',
    py: '1',
  },
  '& td > *': { minW: '0' },
  '& td:empty': { display: 'none' },
  '& td:is(:not([data-kind]), [data-kind=amount])': {
    textAlign: 'end',
    _before: { content: 'attr(data-label)', color: 'fg.muted', flex: 'none' },
  },
  '& td[data-kind=title]': { gridArea: '1 / 1', pb: '2' },
  '& td[data-kind=select]': { gridArea: '1 / 2', py: '0', me: '-3' },
  '& td[data-kind=actions]': { flexWrap: 'wrap', gap: '2', pt: '2', '& > *': { flex: '1 1 auto' } },
};

const WIDE_CARDS: SystemStyleObject = {
  ...CARDS,
  '& tr': { ...CARDS['& tr'], gridTemplateColumns: 'repeat(auto-fill, minmax(11rem, 1fr))', columnGap: '4' },
  // Keeps the corner beside the title from the other cells, in a row that has nothing to put there.
  '& tr::before': { content: '""', gridArea: '1 / -2' },
  '& td': { py: '1', minW: '0', overflowWrap: 'anywhere' },
  '& td:is(:not([data-kind]), [data-kind=amount])': {
    _before: { content: 'attr(data-label)', display: 'block', color: 'fg.muted', textStyle: 'xs' },
  },
  '& td[data-kind=title]': { gridArea: '1 / 1 / auto / -2' },
  '& td[data-kind=actions]': { gridArea: '1 / -2', textAlign: 'end', '& > * + *': { ms: '2' } },
  '& td[data-kind=select]': { gridArea: '1 / -2', textAlign: 'end', py: '0' },
  '& td[data-kind=actions]:has(> * + *)': { gridArea: 'auto / 1 / auto / -1' },
};

/** The theme's breakpoints, in rem. */
const WIDTHS = { md: 48, lg: 64, xl: 80 };

function layoutFrom(fitsFrom: keyof typeof WIDTHS | 'never', taken: number): SystemStyleObject {
  if (fitsFrom === 'never') return { md: WIDE_CARDS };
  const least = WIDTHS[fitsFrom] + taken;
  return {
    [`@media (min-width: ${WIDTHS.md}rem) and (max-width: ${least - 0.01}rem)`]: WIDE_CARDS,
    [`@media (min-width: ${least}rem)`]: TABLE,
  };
}

const roomFor = (columns: number): keyof typeof WIDTHS => (columns > 6 ? 'xl' : columns > 4 ? 'lg' : 'md');

/** A table where the screen has room for its columns, and otherwise cards, from the same elements. */
export function DataTable<Row extends { id: number | string }>(props: Props<Row>): ReactNode {
  const { label, columns, rows, joinsPrevious, even, fitsFrom } = props;
  return (
    <Box
      textStyle="sm"
      position="relative"
      css={[
        layoutFrom(fitsFrom ?? roomFor(columns.length), use(TakenWidth)),
        { mdDown: CARDS, '& table': { w: 'full' }, xl: even ? EVEN : {} },
      ]}
    >
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ header, kind }) => (
              <th key={header} scope="col" data-kind={kind}>
                {kind === 'select' ? <Box srOnly>{header}</Box> : header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} data-joined={joinsPrevious?.(row) || undefined}>
              {columns.map(({ header, kind, cell }) => (
                <td key={header} data-label={header} data-kind={kind}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Box>
  );
}
