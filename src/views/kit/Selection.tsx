import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Verdict } from '../../domain/statuses';
import type { PagedList } from '../../machines/kit/pagedList';
import { useSnapshot, type ViewOf } from './actors';
import { Checkbox } from './Checkbox';
import { VerdictButtons } from './DecisionDialog';

interface Identified {
  id: number | string;
}

export function RowSelector<Row extends Identified, Subject>(
  props: ViewOf<PagedList<Row, Subject>> & { id: Row['id']; about: string },
): ReactNode {
  const { actor, id, about } = props;
  const snapshot = useSnapshot(actor);
  const toggle = { type: 'row.toggle', id } as const;
  if (!snapshot.can(toggle)) return null;
  const checked = snapshot.context.selected.some((row) => row.id === id);
  return <Checkbox label={`Select ${about}`} hideLabel checked={checked} onChange={() => actor.send(toggle)} />;
}

/** Select-all and the bulk verdicts, shown while the page has anything to decide. */
export function BulkActions<Row extends Identified, Subject>(
  props: ViewOf<PagedList<Row, Subject>> & { onChoose: (rows: Row[], verdict: Verdict) => void },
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
