import { Center, Spinner, type CenterProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function Loading(props: CenterProps): ReactNode {
  return (
    <Center role="status" aria-label="Loading" py="16" {...props}>
      <Spinner size="lg" color="green.700" />
    </Center>
  );
}
