import { Box, Button, Heading, Stack, Text } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from '../kit/actors';
import { Brand } from '../kit/Brand';

export function AuthCard({ title, text, children }: { title: string; text: string; children: ReactNode }): ReactNode {
  const navigate = useNavigate();
  return (
    <Stack maxW="md" mx="auto" px="4" py={{ base: '6', md: '20' }} gap="5">
      <Button variant="plain" alignSelf="center" aria-label="Amana home" onClick={() => navigate('landing')}>
        <Brand />
      </Button>
      <Stack layerStyle="card" p={{ base: '5', md: '8' }} gap="5">
        <Box>
          <Heading as="h1" size="2xl" letterSpacing="tight">
            {title}
          </Heading>
          <Text color="fg.muted" mt="1">
            {text}
          </Text>
        </Box>
        {children}
      </Stack>
    </Stack>
  );
}

export function BackToLogin({ variant = 'ghost' }: { variant?: 'ghost' | 'solid' }): ReactNode {
  const navigate = useNavigate();
  return (
    <Button variant={variant} onClick={() => navigate('login')}>
      <ArrowLeft /> Back to Login
    </Button>
  );
}
