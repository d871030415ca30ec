import { Box, Center, chakra, HStack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { fullName, type Named } from '../../domain/text';

type Pictured = Named & { imageUrl?: string | null };

const PALETTES = ['green', 'orange', 'blue'];

const initialOf = (name: string): string => /\p{L}\p{M}*/u.exec(name)?.[0].toUpperCase() ?? '';

export function Avatar({ person, size = '9' }: { person: Pictured; size?: string }): ReactNode {
  const shape = { boxSize: size, flex: 'none', borderRadius: 'full' };
  if (person.imageUrl) return <chakra.img src={person.imageUrl} alt="" objectFit="cover" {...shape} />;
  const choice = (person.firstName.codePointAt(0) ?? 0) + (person.lastName.codePointAt(0) ?? 0);
  return (
    <Center
      aria-hidden
      colorPalette={PALETTES[choice % PALETTES.length]}
      bg="colorPalette.100"
      color="colorPalette.800"
      textStyle="sm"
      fontWeight="semibold"
      {...shape}
    >
      {initialOf(person.firstName) + initialOf(person.lastName)}
    </Center>
  );
}

/** A main line with a quieter one under it. */
export function TwoLines({ first, second }: { first: ReactNode; second?: ReactNode }): ReactNode {
  return (
    <Box minW="0">
      <Box>{first}</Box>
      {second && (
        <Box color="fg.muted" textStyle="xs" fontWeight="normal">
          {second}
        </Box>
      )}
    </Box>
  );
}

export function Person({ person, detail, size }: { person: Pictured; detail?: ReactNode; size?: string }): ReactNode {
  return (
    <HStack gap="3" minW="0">
      <Avatar person={person} size={size} />
      <TwoLines first={<Text fontWeight="semibold">{fullName(person)}</Text>} second={detail} />
    </HStack>
  );
}
