import { Box, Button, Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useViewer } from '../kit/actors';
import { Dialog } from '../kit/Dialog';
import { QuietButton } from '../kit/QuietButton';

export function RecoveryCodes({ codes, onClose }: { codes: string[]; onClose: () => void }): ReactNode {
  const text = [`Amana recovery codes for ${useViewer().user.username}. Each works once.`, '', ...codes, ''].join('\n');
  const footer = (
    <>
      <QuietButton asChild data-autofocus>
        <a download="amana-recovery-codes.txt" href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}>
          Save as File
        </a>
      </QuietButton>
      {/* A double tap on the button that stood here must not close codes that are shown only once. */}
      <Button onClick={({ detail }) => detail > 1 || onClose()}>Done</Button>
    </>
  );
  return (
    <Dialog title="Your Recovery Codes" onClose={onClose} footer={footer}>
      <Stack gap="4">
        <Text>
          If you lose your phone, each of these signs you in once. Keep them somewhere other than the phone. They will
          not be shown again.
        </Text>
        <Grid
          as="ul"
          aria-label="Recovery codes"
          templateColumns={{ sm: '1fr 1fr' }}
          gap="2"
          p="3"
          bg="bg.muted"
          borderRadius="l2"
        >
          {codes.map((code) => (
            <Box as="li" key={code} fontFamily="mono" textAlign="center">
              {code}
            </Box>
          ))}
        </Grid>
      </Stack>
    </Dialog>
  );
}
