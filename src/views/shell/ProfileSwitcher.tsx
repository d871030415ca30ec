import { Box, chakra, Flex, Text } from '@chakra-ui/react';
import { ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApp, useViewer } from '../kit/actors';

/** A select cuts its text to one line, so the phone's own picker lies unseen over a name that may wrap. */
export function ProfileSwitcher(): ReactNode {
  const app = useApp();
  const { user, member } = useViewer();
  return (
    <Flex flex="1" minW="0" py="1">
      <Flex
        position="relative"
        align="center"
        gap="1.5"
        minW="0"
        minH="11"
        px="2"
        py="0.5"
        borderWidth="1px"
        borderRadius="l2"
        _focusWithin={{ outline: '2px solid', outlineColor: 'green.600' }}
      >
        <Box aria-hidden minW="0" lineHeight="1.2">
          <Text fontSize={{ base: 'xs', md: 'md' }} fontWeight="semibold">
            {member?.cooperative?.name ?? 'Member Portal'}
          </Text>
          <Text fontSize="xs" color="fg.muted">
            {member?.membershipCode}
          </Text>
        </Box>
        <Box asChild flex="none" color="fg.muted">
          <ChevronsUpDown size={16} />
        </Box>
        <chakra.select
          aria-label="Switch profile"
          position="absolute"
          inset="0"
          boxSize="full"
          opacity="0"
          cursor="pointer"
          fontSize="md"
          value={member?.membershipCode}
          onChange={({ target }) => app.send({ type: 'profile.switch', membershipCode: target.value })}
        >
          {user.members.map(({ membershipCode: code, cooperative }) => (
            <option key={code} value={code}>
              {cooperative?.name ? `${code} · ${cooperative.name}` : code}
            </option>
          ))}
        </chakra.select>
      </Flex>
    </Flex>
  );
}
