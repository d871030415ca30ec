import { chakra, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import logo from './logo.svg';

export function Brand({ name = 'Amana' }: { name?: string }): ReactNode {
  return (
    <HStack gap="2.5" minW="0">
      <chakra.img src={logo} alt="" boxSize="8" flex="none" />
      <Text as="span" fontWeight="bold" textStyle={{ base: 'md', md: 'lg' }} lineHeight="short" lineClamp="2">
        {name}
      </Text>
    </HStack>
  );
}
