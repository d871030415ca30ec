import { ShoppingBag } from 'lucide-react';
import { Box, Button, Flex, Stack, Text, type ButtonProps } from '@chakra-ui/react';
import {
  BadgeCheck,
  Banknote,
  BookOpen,
  CalendarClock,
  ChartColumn,
  ChartPie,
  CircleUser,
  Contact,
  FileText,
  HandCoins,
  Handshake,
  History,
  Landmark,
  LayoutDashboard,
  ListChecks,
  LogOut,
  ReceiptText,
  ScrollText,
  Send,
  Settings,
  ShieldCheck,
  Sprout,
  Stamp,
  Upload,
  Users,
  Wallet,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { PageName } from '../../domain/pages';
import type { shell } from '../../machines/shell';
import { portalStanding, sidebarOf } from '../../machines/viewer';
import { useApp, useSnapshot, useViewer, type ViewOf } from '../kit/actors';

const ICONS: Partial<Record<PageName, LucideIcon>> = {
  dashboard: LayoutDashboard,
  desk: ListChecks,
  bank: Landmark,
  payouts: Send,
  contributions: HandCoins,
  loans: Handshake,
  repayments: ReceiptText,
  withdrawal: Banknote,
  withdrawals: Banknote,
  wallets: Wallet,
  goods: ShoppingBag,
  admins: ShieldCheck,
  configurations: Settings,
  'audit-log': History,
  'second-officer': Stamp,
  investment: Sprout,
  'financial-reports': ChartColumn,
  'bulk-uploads': Upload,
  arrears: CalendarClock,
  books: BookOpen,
  'profit-sharing': ChartPie,
  statement: FileText,
  users: Users,
  members: Contact,
  approval: BadgeCheck,
  mandates: ScrollText,
  profile: CircleUser,
};

/** A finger needs 44 px. A mouse does not, and so an admin's whole list fits on a laptop's screen. */
const UNDER_A_MOUSE = { '@media (pointer: fine)': { h: '1.5rem', minH: '1.5rem' } };

export function SidebarButton(props: ButtonProps): ReactNode {
  return (
    <Button
      variant="plain"
      color="green.100"
      fontWeight="medium"
      focusRingColor="white"
      _hover={{ bg: 'whiteAlpha.200' }}
      _currentPage={{ bg: 'white', color: 'green.900', fontWeight: 'semibold' }}
      {...props}
    />
  );
}

interface Props extends ViewOf<typeof shell> {
  page: string;
  expanded: boolean;
}

export function Sidebar({ actor, page: openPage, expanded }: Props): ReactNode {
  const app = useApp();
  const viewer = useViewer();
  const { env } = useSnapshot(actor).context;
  const entries = sidebarOf(viewer, env);
  const entry = (title: string, Icon: LucideIcon | undefined, props: ButtonProps): ReactNode => (
    <SidebarButton key={title} justifyContent="flex-start" gap="3.5" px="4.5" css={UNDER_A_MOUSE} {...props}>
      {Icon && <Icon />}
      <Box as="span" srOnly={!expanded}>
        {title}
      </Box>
    </SidebarButton>
  );

  return (
    <Stack
      as="nav"
      aria-label="Main"
      // With no button to focus, a keyboard could not scroll it.
      tabIndex={entries.every(({ disabled }) => disabled) ? 0 : undefined}
      h="full"
      gap="1"
      px="3"
      pb="3"
      bg="green.900"
      overflowX="hidden"
      overflowY="auto"
    >
      <Flex h="16" flex="none" align="center" px="5" color="white" textStyle="xl" fontWeight="bold" whiteSpace="nowrap">
        {expanded ? 'Cooperative' : 'C'}
      </Flex>
      {[...new Set(entries.map(({ group }) => group))].map((name = '') => (
        <Stack key={name} role="group" aria-label={name || undefined} gap="0.5" flex="none">
          {name && (
            <Flex
              aria-hidden
              h="5"
              align="center"
              px="4.5"
              color="green.200"
              textStyle="2xs"
              fontWeight="semibold"
              whiteSpace="nowrap"
            >
              {expanded ? name.toUpperCase() : <Box w="5" borderTopWidth="1px" borderColor="whiteAlpha.400" />}
            </Flex>
          )}
          {entries
            .filter(({ group = '' }) => group === name)
            .map(({ page, title, disabled }) =>
              entry(title, ICONS[page], {
                'aria-current': page === openPage ? 'page' : undefined,
                disabled,
                onClick: () => actor.send({ type: 'page.choose', page }),
              }),
            )}
        </Stack>
      ))}
      <Box flex="1" />
      {expanded && portalStanding(viewer) === 'suspended' && (
        <Text w="58" p="3" bg="red.100" color="red.900" borderRadius="l2" textStyle="sm">
          Your account is currently suspended. Please contact an administrator.
        </Text>
      )}
      {viewer.area === 'member' && entry('Logout', LogOut, { onClick: () => app.send({ type: 'logout' }) })}
    </Stack>
  );
}
