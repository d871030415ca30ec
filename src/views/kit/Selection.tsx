import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Verdict } from '../../domain/statuses';
import type { PagedList } from '../../machines/kit/pagedList';
import { useSnapshot, type ViewOf } from './actors';
import { Checkbox } from './Checkbox';
import type { Column } from './DataTable';
import { VerdictButtons } from './DecisionDialog';

interface Identified {
  id: number | string;
}

type Referenced = Identified & { referenceNumber: string };
type OnChoose<Row> = (rows: Row[], verdict: Verdict) => void;

function RowControl<Row extends Referenced, Subject>(
  props: ViewOf<PagedList<Row, Subject>> & { row: Row; onChoose?: OnChoose<Row> },
): ReactNode {
  const { actor, row, onChoose } = props;
  const snapshot = useSnapshot(actor);
  const toggle = { type: 'row.toggle', id: row.id } as const;
  if (!snapshot.can(toggle)) return null;
  if (onChoose) return <VerdictButtons about={row.referenceNumber} onChoose={(verdict) => onChoose([row], verdict)} />;
  const checked = snapshot.context.selected.some(({ id }) => id === row.id);
  return (
    <Checkbox label={`Select ${row.referenceNumber}`} hideLabel checked={checked} onChange={() => actor.send(toggle)} />
  );
}

/** Puts a checkbox before each row that the list lets this officer decide, and the verdicts after it. */
export const withDecisions = <Row extends Referenced, Subject>(
  columns: readonly Column<Row>[],
  actor: ViewOf<PagedList<Row, Subject>>['actor'],
  onChoose: OnChoose<Row>,
): Column<Row>[] => [
  { header: 'Select', kind: 'select', cell: (row) => <RowControl actor={actor} row={row} /> },
  ...columns,
  { header: 'Action', kind: 'actions', cell: (row) => <RowControl actor={actor} row={row} onChoose={onChoose} /> },
];

/** Select-all and the bulk verdicts, shown while the page has anything to decide. */
export function BulkActions<Row extends Identified, Subject>(
  props: ViewOf<PagedList<Row, Subject>> & { onChoose: OnChoose<Row> },
): ReactNode {
  const { actor, onChoose } = props;
  const { selectable, selected } = useSnapshot(actor).context;
  if (selectable.length === 0) return null;
  return (
    <Flex
      layerStyle="card"
      position="sticky"
      top="4.25rem"
      zIndex="docked"
      px="4"
      py="1.5"
      columnGap="2"
      align="center"
      wrap="wrap"
    >
      <Flex flex={{ base: '1 1 100%', sm: '1' }}>
        <Checkbox
          label="Select all pending on this page"
          checked={selected.length === selectable.length}
          onChange={() => actor.send({ type: 'all.toggle' })}
        />
      </Flex>
      <Flex gap="2" smDown={{ flex: '1', pb: '1.5', '& > *': { flex: '1' } }}>
        <VerdictButtons count={selected.length} onChoose={(verdict) => onChoose(selected, verdict)} />
      </Flex>
    </Flex>
  );
}
