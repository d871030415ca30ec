import { chakra, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Member } from '../../contract/members';
import { formatDay } from '../../domain/days';
import type { deathForm } from '../../machines/staff/death';
import type { ViewOf } from '../kit/actors';
import { Attachment } from '../kit/Attachment';
import { TextField } from '../kit/Field';
import { FormDialog } from '../kit/FormDialog';
import { useForm } from '../kit/useForm';
import { inWords, nameAndCode } from '../records/requests';

export const leavingFacts = ({ leaving }: Member): Record<string, ReactNode> | undefined =>
  leaving && {
    'Reason for Leaving': inWords(leaving.reason),
    [leaving.death ? 'Day of Death' : 'Day of Leaving']: formatDay(leaving.date),
    Document: Boolean(leaving.documentUrl) && (
      <chakra.a
        href={leaving.documentUrl ?? ''}
        target="_blank"
        rel="noreferrer"
        display="inline-flex"
        alignItems="center"
        minH="11"
        color="green.700"
        textDecoration="underline"
      >
        Open the document
      </chakra.a>
    ),
  };

export function DeathForm({ actor }: ViewOf<typeof deathForm>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog
      form={form}
      title="Record a Death"
      subtitle={nameAndCode(form.snapshot.context.subject.member)}
      submit="Record Death"
      grave
    >
      <Text>
        From that day nothing is deducted or asked for. Another officer must confirm it, and it can be undone until the
        money is paid out.
      </Text>
      <TextField label="Day of Death" type="date" {...form.field('date')} />
      <Attachment actor={actor} label="Document" />
    </FormDialog>
  );
}
