import { Box, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { SignInRecord } from '../../contract/security';
import { formatInstant } from '../../domain/days';
import { security } from '../../machines/security/security';
import type { endOtherSignIns, endSignIn } from '../../machines/security/signIns';
import type { ViewOf } from '../kit/actors';
import { FormDialog } from '../kit/FormDialog';
import { OpenButton } from '../kit/OpenButton';
import { useForm } from '../kit/useForm';

const deviceOf = ({ device }: SignInRecord): string => device ?? 'Unknown device';
const whenAndWhere = ({ startedAt, address }: SignInRecord): string =>
  `Since ${formatInstant(startedAt)}${address ? `, from ${address}` : ''}`;

export function SignIns({ actor, signIns }: ViewOf<typeof security> & { signIns: SignInRecord[] }): ReactNode {
  return (
    <Box as="ul" divideY="1px" textStyle="sm">
      {signIns.map((signIn) => (
        <Flex
          as="li"
          key={signIn.id}
          justify="space-between"
          align="center"
          gap="3"
          py="2.5"
          borderColor="border.muted"
        >
          <Box minW="0">
            <Text fontWeight="medium">{deviceOf(signIn)}</Text>
            <Text color="fg.muted" textStyle="xs">
              {whenAndWhere(signIn)}
            </Text>
          </Box>
          {signIn.current && (
            <Text flex="none" color="fg.muted">
              This device
            </Text>
          )}
          <OpenButton screen={actor} opens={security.open('endOne', signIn)} about={deviceOf(signIn)}>
            Sign Out
          </OpenButton>
        </Flex>
      ))}
    </Box>
  );
}

const ADVICE = 'If someone else knows your password, change it too, or they can sign in again.';

export function EndSignIn({ actor }: ViewOf<typeof endSignIn>): ReactNode {
  const form = useForm(actor);
  const signIn = form.snapshot.context.subject;
  return (
    <FormDialog form={form} title={`Sign Out ${deviceOf(signIn)}`} subtitle={whenAndWhere(signIn)} submit="Sign Out">
      <Text>{ADVICE}</Text>
    </FormDialog>
  );
}

export function EndOtherSignIns({ actor }: ViewOf<typeof endOtherSignIns>): ReactNode {
  return (
    <FormDialog form={useForm(actor)} title="Sign Out Other Devices" submit="Sign Out">
      <Text>You stay signed in here. {ADVICE}</Text>
    </FormDialog>
  );
}
