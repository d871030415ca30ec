import { Box, Flex, Stack } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PagedList } from '../../machines/kit/pagedList';
import { useSnapshot, type ViewOf } from './actors';
import { Input } from './Field';
import { Empty, Skeletons } from './Loaded';
import { Failure, Notice } from './Notice';
import { Pager } from './Pager';
import { QuietButton } from './QuietButton';
import { Select } from './Select';

type ListOf<Row extends { id: number | string }, Subject> = ViewOf<PagedList<Row, Subject>>;

interface FiltersProps {
  /** Of the text filter. Without it there is none. */
  placeholder?: string;
  /** Each key with its text. */
  sorts?: Record<string, string>;
  statuses?: Record<string, string>;
}

export const REQUEST_FILTERS = { '': 'All', PENDING: 'Pending', APPROVED: 'Approved', DECLINED: 'Declined' };

export function SearchInput<Row extends { id: number | string }, Subject>(
  props: ListOf<Row, Subject> & { label: string; placeholder: string },
): ReactNode {
  const { actor, label, placeholder } = props;
  const { request } = useSnapshot(actor).context;
  return (
    <Box position="relative" flex="1">
      <Input
        type="search"
        aria-label={label}
        placeholder={placeholder}
        ps="10"
        value={request.search ?? ''}
        onChange={(event) => actor.send({ type: 'search.change', search: event.target.value })}
      />
      <Box asChild position="absolute" top="3.5" left="3.5" color="fg.muted" pointerEvents="none">
        <Search size={16} />
      </Box>
    </Box>
  );
}

export function ListFilters<Row extends { id: number | string }, Subject>(
  props: ListOf<Row, Subject> & FiltersProps,
): ReactNode {
  const { actor, placeholder, sorts, statuses } = props;
  const { request } = useSnapshot(actor).context;
  const select = { flex: { base: placeholder ? '1 1 8rem' : '1 1 7rem', md: 'none' }, w: { base: 'auto', md: '48' } };
  return (
    <Flex role="search" gap="2" wrap="wrap">
      <Flex flex={placeholder ? '1 1 18rem' : 'none'} order={placeholder ? 0 : 1} gap="2">
        {placeholder && <SearchInput actor={actor} label="Search" placeholder={placeholder} />}
        <QuietButton bg="bg" onClick={() => actor.send({ type: 'reset' })}>
          Reset
        </QuietButton>
      </Flex>
      {statuses && (
        <Select
          label="Status"
          options={statuses}
          value={request.status ?? ''}
          onChange={(status) => actor.send({ type: 'filter.change', filters: { status } })}
          {...select}
        />
      )}
      {sorts && (
        <Select
          label="Sort by"
          options={sorts}
          value={request.sort ?? ''}
          onChange={(sort) => actor.send({ type: 'filter.change', filters: { sort } })}
          {...select}
        />
      )}
    </Flex>
  );
}

interface ListProps<Row> {
  empty: string;
  children: (rows: Row[]) => ReactNode;
}

/** A paged list's skeleton, its failure with Retry, its empty text, or its rows with Prev and Next. */
export function List<Row extends { id: number | string }, Subject>(
  props: ListOf<Row, Subject> & ListProps<Row>,
): ReactNode {
  const { actor, empty, children } = props;
  const snapshot = useSnapshot(actor);
  const { request, result, failure, unticked } = snapshot.context;
  if (failure) return <Failure failure={failure} onRetry={() => actor.send({ type: 'retry' })} />;
  if (!result) return <Skeletons />;

  return (
    <Stack gap="3">
      {unticked !== 'unknown' && unticked > 0 && (
        <Notice tone="info">
          {unticked === 1 ? 'The row that you ticked is' : `The ${unticked} rows that you ticked are`} no longer on
          screen, and so no longer ticked. Nothing was decided.
        </Notice>
      )}
      <Box aria-busy={snapshot.hasTag('busy')} transition="opacity 0.2s" _loading={{ opacity: 0.6 }}>
        {result.data.length > 0 ? children(result.data) : <Empty text={empty} />}
      </Box>
      {result.total > 0 && (
        <Pager page={request.page} lastPage={result.last_page} can={(turn) => snapshot.can(turn)} send={actor.send} />
      )}
    </Stack>
  );
}

export function Total<Row extends { id: number | string }, Subject>({ actor }: ListOf<Row, Subject>): ReactNode {
  return `Total results: ${useSnapshot(actor).context.result?.total.toLocaleString('en-US') ?? '…'}`;
}
