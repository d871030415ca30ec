import { Box, Flex, Menu, Portal, Text } from '@chakra-ui/react';
import { ArrowLeftRight, ChevronDown, CircleUser, LogOut, MenuIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { fullName } from '../../domain/text';
import type { shell } from '../../machines/shell';
import { isOfficerAndMember } from '../../machines/viewer';
import { useApp, useNavigate, useSnapshot, useViewer, type ViewOf } from '../kit/actors';
import { Avatar, TwoLines } from '../kit/Person';
import { QuietButton } from '../kit/QuietButton';
import { Inbox } from './Inbox';
import { ProfileSwitcher } from './ProfileSwitcher';
import { Search } from './Search';

const OTHER_AREA = {
  staff: { area: 'member', label: 'Switch to Member Portal' },
  member: { area: 'staff', label: 'Switch to Back Office' },
} as const;

function UserMenu({ actor }: ViewOf<typeof shell>): ReactNode {
  const app = useApp();
  const navigate = useNavigate();
  const viewer = useViewer();
  const { user } = viewer;
  const other = OTHER_AREA[viewer.area];
  // Closes first, since Logout and a switch stop the shell.
  const choose = (act: () => void): void => {
    actor.send({ type: 'menu.close' });
    act();
  };
  const item = (label: string, icon: ReactNode, act: () => void): ReactNode => (
    <Menu.Item value={label} minH="11" gap="3" px="3" closeOnSelect={false} onClick={() => choose(act)}>
      {icon} {label}
    </Menu.Item>
  );
  return (
    <Menu.Root
      open={useSnapshot(actor).matches({ menu: 'open' })}
      onOpenChange={({ open }) => actor.send({ type: open ? 'menu.open' : 'menu.close' })}
      positioning={{ placement: 'bottom-end' }}
    >
      <Menu.Trigger asChild>
        <QuietButton variant="ghost" px="1.5" aria-label={`User menu for ${user.firstName}`}>
          <Avatar person={user} />
          <Box as="span" hideBelow="md" maxW="40" truncate>
            {user.firstName}
          </Box>
          <Box asChild hideBelow="md">
            <ChevronDown />
          </Box>
        </QuietButton>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content w="64">
            <Box px="3" py="2" textStyle="sm" fontWeight="semibold">
              <TwoLines first={fullName(user)} second={user.emailAddress} />
            </Box>
            <Menu.Separator />
            {item('My Profile', <CircleUser size={18} />, () => navigate('profile'))}
            {isOfficerAndMember(viewer) &&
              item(other.label, <ArrowLeftRight size={18} />, () =>
                app.send({ type: 'area.switch', area: other.area }),
              )}
            {item('Logout', <LogOut size={18} />, () => app.send({ type: 'logout' }))}
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}

export function TopBar({ actor }: ViewOf<typeof shell>): ReactNode {
  const { user, member, area } = useViewer();
  const { inbox, search } = useSnapshot(actor).context;
  const switches = area === 'member' && user.members.length > 1;
  return (
    <Flex
      as="header"
      position="sticky"
      top="0"
      zIndex="sticky"
      minH="16"
      align="center"
      gap="2"
      px={{ base: '2', md: '6' }}
      bg="bg"
      borderBottomWidth="1px"
    >
      <QuietButton
        hideFrom="md"
        variant="ghost"
        px="0"
        aria-label="Open menu"
        onClick={() => actor.send({ type: 'drawer.open' })}
      >
        <MenuIcon />
      </QuietButton>
      {switches ? (
        <ProfileSwitcher />
      ) : (
        <Text flex="1" minW="0" textStyle={{ base: 'sm', md: 'md' }} fontWeight="semibold" lineClamp="2">
          {area === 'staff' ? 'Back Office' : (member?.cooperative?.name ?? 'Member Portal')}
        </Text>
      )}
      {area === 'staff' && <Search actor={search} />}
      <Inbox actor={inbox} />
      <UserMenu actor={actor} />
    </Flex>
  );
}
