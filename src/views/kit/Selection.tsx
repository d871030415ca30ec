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

function RowSelector<Row extends Identified, Subject>(
  props: ViewOf<PagedList<Row, Subject>> & { id: Row['id']; about: string },
): ReactNode {
  const { actor, id, about } = props;
  const snapshot = useSnapshot(actor);
  const toggle = { type: 'row.toggle', id } as const;
  if (!snapshot.can(toggle)) return null;
  const checked = snapshot.context.selected.some((row) => row.id === id);
  return <Checkbox label={`Select ${about}`} hideLabel checked={checked} onChange={() => actor.send(toggle)} />;
}

export const selectColumn = <Row extends Identified, Subject>(
  actor: ViewOf<PagedList<Row, Subject>>['actor'],
  about: (row: Row) => string,
): Column<Row> => ({
  header: 'Select',
  kind: 'select',
  cell: (row) => <RowSelector actor={actor} id={row.id} about={about(row)} />,
});

/** Puts a checkbox before each row that the list lets this officer decide, and the verdicts after it, if any is. */
export const withDecisions = <Row extends Referenced, Subject>(
  columns: readonly Column<Row>[],
  actor: ViewOf<PagedList<Row, Subject>>['actor'],
  onChoose: OnChoose<Row>,
): readonly Column<Row>[] =>
  actor.getSnapshot().context.selectable.length === 0
    ? columns
    : [
        selectColumn(actor, (row) => row.referenceNumber),
        ...columns,
        {
          header: 'Action',
          kind: 'actions',
          cell: (row) =>
            actor.getSnapshot().can({ type: 'row.toggle', id: row.id }) && (
              <VerdictButtons about={row.referenceNumber} onChoose={(verdict) => onChoose([row], verdict)} />
            ),
        },
      ];

/** Select-all and the buttons for the selection, shown while the page has anything to select. */
export function BulkBar<Row extends Identified, Subject>(
  props: ViewOf<PagedList<Row, Subject>> & { children: (selected: Row[]) => ReactNode },
): ReactNode {
  const { actor, children } = props;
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
        {children(selected)}
      </Flex>
    </Flex>
  );
}

export function BulkActions<Row extends Identified, Subject>({
  actor,
  onChoose,
}: ViewOf<PagedList<Row, Subject>> & { onChoose: OnChoose<Row> }): ReactNode {
  return (
    <BulkBar actor={actor}>
      {(selected) => <VerdictButtons count={selected.length} onChoose={(verdict) => onChoose(selected, verdict)} />}
    </BulkBar>
  );
}
