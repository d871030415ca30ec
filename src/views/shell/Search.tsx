import { Box, Text } from '@chakra-ui/react';
import type { KeyboardEvent, ReactNode } from 'react';
import type { SearchHit } from '../../contract/notices';
import { routeTo } from '../../domain/pages';
import type { search } from '../../machines/staff/search';
import { useApp, useSnapshot, type ViewOf } from '../kit/actors';
import { SearchInput } from '../kit/List';
import { TwoLines } from '../kit/Person';
import { Entry } from './Entry';

export function Search({ actor }: ViewOf<typeof search>): ReactNode {
  const app = useApp();
  const snapshot = useSnapshot(actor);
  const { request, result, failure } = snapshot.context;
  const hits = result?.data ?? [];
  const clear = (): void => actor.send({ type: 'reset' });
  function open({ target }: SearchHit): void {
    clear();
    app.send({ type: 'navigate', route: routeTo(target) });
  }
  function press({ key, target }: KeyboardEvent): void {
    if (key === 'Escape') clear();
    if (key !== 'Enter' || !(target instanceof HTMLInputElement)) return;
    if (!snapshot.matches('ready')) actor.send({ type: 'reload' });
    else if (hits[0]) open(hits[0]);
  }
  const note = snapshot.hasTag('busy') ? 'Searching…' : (failure?.message ?? (hits.length === 0 && 'Nothing found.'));
  return (
    <Box
      hideBelow="lg"
      position="relative"
      w="96"
      onKeyDown={press}
      onBlur={({ currentTarget, relatedTarget }) => request.search && !currentTarget.contains(relatedTarget) && clear()}
    >
      <SearchInput actor={actor} label="Find a member or reference" placeholder="Search..." />
      {request.search?.trim() && (
        <Box
          layerStyle="card"
          position="absolute"
          top="12"
          w="full"
          maxH="70dvh"
          p="1"
          overflowY="auto"
          shadow="lg"
          // Safari gives a pressed button no focus, so the list would close before the click.
          onMouseDown={(event) => event.preventDefault()}
        >
          {note ? (
            <Text role="status" p="3" textStyle="sm" color="fg.muted">
              {note}
            </Text>
          ) : (
            <ul aria-label="Results">
              {hits.map((hit) => (
                <Entry key={hit.kind + hit.id} onClick={() => open(hit)}>
                  <TwoLines first={hit.title} second={hit.detail} />
                </Entry>
              ))}
            </ul>
          )}
        </Box>
      )}
    </Box>
  );
}
