import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Env } from '../../machines/env';
import { canTakeBack, type OwnRequest, type takeBack } from '../../machines/member/takeBack';
import type { ViewOf } from '../kit/actors';
import { FormDialog } from '../kit/FormDialog';
import { Money } from '../kit/Money';
import { RowButton } from '../kit/RowButton';
import { useForm } from '../kit/useForm';

/** Any screen with a `takeBack` dialog. */
interface Offering {
  getSnapshot(): { context: { env: Env } };
  send(event: { type: 'open'; dialog: 'takeBack'; subject: OwnRequest }): void;
}

export function TakeBackButton(props: { screen: Offering; label?: string } & OwnRequest): ReactNode {
  const { screen, label = 'Take Back', ...request } = props;
  if (!canTakeBack(screen.getSnapshot().context.env, request)) return null;
  return (
    <RowButton
      about={request.reference}
      onClick={() => screen.send({ type: 'open', dialog: 'takeBack', subject: request })}
    >
      {label}
    </RowButton>
  );
}

export function TakeBack({ actor }: ViewOf<typeof takeBack>): ReactNode {
  const form = useForm(actor);
  const { noun, reference, amount } = form.snapshot.context.subject;
  return (
    <FormDialog form={form} title={`Take back this ${noun}?`} subtitle={reference} submit="Take Back" cancel="Keep It">
      <Text>
        Your {noun} of <Money kobo={amount} fontWeight="semibold" /> will be marked as declined, and anything reserved
        for it will be free again.
      </Text>
    </FormDialog>
  );
}
