import { Box, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { AnyActorRef } from 'xstate';
import { sum, toKobo } from '../../domain/money';
import { takenAlong, type OwnRequest, type takeBack } from '../../machines/member/takeBack';
import type { ViewOf } from '../kit/actors';
import { Choice } from '../kit/Choice';
import { FormDialog } from '../kit/FormDialog';
import { Line, Lines } from '../kit/Lines';
import { Money } from '../kit/Money';
import { OpenButton } from '../kit/OpenButton';
import { useForm } from '../kit/useForm';

/** For any screen with a `takeBack` dialog. */
export function TakeBackButton(props: { screen: AnyActorRef; label?: string } & OwnRequest): ReactNode {
  const { screen, label = 'Take Back', ...subject } = props;
  return (
    <OpenButton screen={screen} opens={{ type: 'open', dialog: 'takeBack', subject }} about={subject.reference}>
      {label}
    </OpenButton>
  );
}

export function TakeBack({ actor }: ViewOf<typeof takeBack>): ReactNode {
  const form = useForm(actor);
  const { context } = form.snapshot;
  const { subject, data: others = [] } = context;
  const { noun, reference, amount } = subject;
  const along = takenAlong(context);
  return (
    <FormDialog form={form} title={`Take back this ${noun}?`} subtitle={reference} submit="Take Back" cancel="Keep It">
      {others.length > 0 && (
        <>
          <Box>
            <Text pb="2">It was sent together with:</Text>
            <Lines label="Sent together">
              {others.map((each) => (
                <Line
                  key={each.reference}
                  title={each.description}
                  detail={each.reference}
                  amount={<Money naira={each.amount} />}
                />
              ))}
            </Lines>
          </Box>
          <Choice
            label="What to Take Back"
            options={{ everything: 'Everything sent together', this: `Only this ${noun}` }}
            {...form.field('extent')}
          />
        </>
      )}
      <Text>
        {along.length > 0 ? `These ${along.length + 1} payments, a total` : `Your ${noun}`}
        {amount > 0 && (
          <>
            {' '}
            of <Money kobo={sum([amount, ...along.map((each) => toKobo(each.amount))])} fontWeight="semibold" />
          </>
        )}
        {along.length > 0 && ','} will be marked as declined, and anything reserved for{' '}
        {along.length > 0 ? 'them' : 'it'} will be free again.
        {others.length > along.length && ' The rest stays pending.'}
      </Text>
    </FormDialog>
  );
}
