import { Center, Heading, Stack, Text } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  Icon: LucideIcon;
  /** With a title it stands in for a whole page. */
  title?: string;
  text: string;
  children?: ReactNode;
}

/** What stands where there is nothing to show. */
export function Placeholder({ Icon, title, text, children }: Props): ReactNode {
  return (
    <Stack layerStyle="card" align="center" textAlign="center" gap="3" px="6" py={title ? '16' : '10'}>
      <Center boxSize="12" borderRadius="full" bg="bg.muted" color="fg.muted">
        <Icon size={22} />
      </Center>
      {title && (
        <Heading as="h1" size="xl">
          {title}
        </Heading>
      )}
      <Text color="fg.muted" maxW="md">
        {text}
      </Text>
      {children}
    </Stack>
  );
}
