import { Box, ChakraProvider, Drawer, Portal, Stack } from '@chakra-ui/react';
import { Pin, PinOff, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { shell } from '../../machines/shell';
import { TakenWidth, useSnapshot, type ViewOf } from '../kit/actors';
import { Main } from '../kit/Main';
import { signedInSystem } from '../kit/signedInTheme';
import { DiscardQuestion } from './DiscardQuestion';
import { LostWrite } from './LostWrite';
import { PortalNotices } from './PortalNotices';
import { Sidebar, SidebarButton } from './Sidebar';
import { TopBar } from './TopBar';

interface Props extends ViewOf<typeof shell> {
  page: string;
  children: ReactNode;
}

/** It is 11 rem. Counting 10 leaves a screen of 1,440 px its widest tables, which fit there. */
const PINNED_TAKES = 10;

const CORNER = { position: 'absolute', top: '2.5', right: '2', px: '0' } as const;

/** The frame of both the back office and the member portal. */
export default function Shell({ actor, page, children }: Props): ReactNode {
  const snapshot = useSnapshot(actor);
  const [expanded, pinned] = [!snapshot.matches({ sidebar: 'collapsed' }), snapshot.matches({ sidebar: 'pinned' })];
  const enter = (): void => actor.send({ type: 'sidebar.enter' });
  const leave = (): void => actor.send({ type: 'sidebar.leave' });
  const closeDrawer = (): void => actor.send({ type: 'drawer.close' });

  return (
    <ChakraProvider value={signedInSystem}>
      <Box
        hideBelow="md"
        position="fixed"
        insetY="0"
        zIndex="banner"
        w={expanded ? '64' : '20'}
        shadow={expanded && !pinned ? 'xl' : undefined}
        transition="width 0.15s"
        onMouseEnter={enter}
        onMouseLeave={leave}
        onKeyUp={enter}
        onBlur={({ currentTarget }) => currentTarget.matches(':hover, :focus-within') || leave()}
      >
        <Sidebar actor={actor} page={page} expanded={expanded} />
        {expanded && (
          <SidebarButton
            {...CORNER}
            aria-label="Keep the menu open"
            aria-pressed={pinned}
            onClick={() => actor.send({ type: 'sidebar.pin' })}
          >
            {pinned ? <PinOff /> : <Pin />}
          </SidebarButton>
        )}
      </Box>

      <Drawer.Root open={snapshot.matches({ drawer: 'open' })} onOpenChange={closeDrawer} placement="start">
        <Portal>
          <Drawer.Backdrop />
          <Drawer.Positioner>
            <Drawer.Content aria-label="Menu" maxW="64">
              <Sidebar actor={actor} page={page} expanded />
              <SidebarButton {...CORNER} aria-label="Close menu" onClick={closeDrawer}>
                <X />
              </SidebarButton>
            </Drawer.Content>
          </Drawer.Positioner>
        </Portal>
      </Drawer.Root>

      <Box ps={{ md: pinned ? '64' : '20' }}>
        <TopBar actor={actor} />
        <Main page={page} maxW="7xl" mx="auto" p={{ base: '4', md: '6' }} pb="12">
          <Stack gap="2" mb="5" _empty={{ display: 'none' }}>
            <LostWrite actor={snapshot.context.lostWrite} />
            <PortalNotices banners={snapshot.context.banners} page={page} />
          </Stack>
          <TakenWidth value={pinned ? PINNED_TAKES : 0}>{children}</TakenWidth>
        </Main>
      </Box>
      <DiscardQuestion />
    </ChakraProvider>
  );
}
