import { Box, Button, Flex, Grid, HStack, Text } from '@chakra-ui/react';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeskSummary } from '../../../contract/desk';
import { DESK_KINDS, SETUP_STEPS } from '../../../domain/desk';
import { shouldTurnOnDualControl, type deskSummary } from '../../../machines/staff/dashboard';
import { useApp, useNavigate, useSnapshot, type ViewOf } from '../../kit/actors';
import { Facts } from '../../kit/Facts';
import { Money } from '../../kit/Money';
import { CARD, Section } from '../../kit/Page';

function Checklist({ setup }: Pick<DeskSummary, 'setup'>): ReactNode {
  const app = useApp();
  return (
    <Section
      title={`Getting Started: ${setup.filter(({ isDone }) => isDone).length} of ${setup.length} done`}
      {...CARD}
    >
      <Grid
        as="ol"
        templateColumns={{ md: 'repeat(2, 1fr)' }}
        templateRows={{ md: 'repeat(4, auto)' }}
        autoFlow={{ md: 'column' }}
        columnGap="8"
        textStyle="sm"
      >
        {setup.map(({ step, isDone }) => {
          const { title, route } = SETUP_STEPS[step];
          return (
            <HStack as="li" key={step} minH="11" color={isDone ? 'fg.muted' : undefined}>
              <Box asChild flex="none" color={isDone ? 'green.700' : 'fg.muted'}>
                {isDone ? <CircleCheck size={18} role="img" aria-label="Done" /> : <Circle size={18} />}
              </Box>
              <Text flex="1">{title}</Text>
              {!isDone && (
                <Button
                  size="sm"
                  variant="ghost"
                  aria-label={`Set Up: ${title}`}
                  onClick={() => app.send({ type: 'navigate', route })}
                >
                  Set Up
                </Button>
              )}
            </HStack>
          );
        })}
      </Grid>
    </Section>
  );
}

/** Its failure is told in the dashboard's one red banner. */
export function DeskPanel({ actor }: ViewOf<typeof deskSummary>): ReactNode {
  const { data, env } = useSnapshot(actor).context;
  const navigate = useNavigate();
  if (!data) return null;
  const { waiting, cash, payoutsDue, arrears, setup } = data;
  const figures = Object.entries({ 'Cash in the Bank': cash, 'Payouts Due': payoutsDue, Arrears: arrears }).flatMap(
    ([name, amount]) =>
      amount === null ? [] : [[name, <Money key={name} naira={amount} fontWeight="bold" textStyle="md" />] as const],
  );
  const toDesk = (
    <Button size="sm" onClick={() => navigate('desk')}>
      Go to Desk
    </Button>
  );
  return (
    <>
      {setup.length > 0 && <Checklist setup={setup} />}
      <Flex gap="4" wrap="wrap">
        <Section title="Awaiting You" action={waiting.length > 0 && toDesk} {...CARD} flex="2 1 20rem" minW="0">
          <Grid
            as="ul"
            templateColumns="repeat(auto-fill, minmax(12rem, 1fr))"
            gap="1.5"
            textStyle="sm"
            _empty={{ display: 'none' }}
          >
            {waiting.map(({ kind, count }) => (
              <li key={kind}>
                <Box as="b" display="inline-block" minW="7">
                  {count}
                </Box>{' '}
                {DESK_KINDS[kind]}
              </li>
            ))}
          </Grid>
          {waiting.length === 0 && <Text color="fg.muted">Nothing awaits you.</Text>}
          {shouldTurnOnDualControl(env) && (
            <HStack mt="auto" justify="space-between" textStyle="sm" color="fg.muted">
              <Text>Dual control is off, so one admin alone could take money.</Text>
              <Button
                size="sm"
                variant="ghost"
                aria-label="Set Up: Dual control"
                onClick={() => navigate('configurations', { tab: 'Cooperative' })}
              >
                Set Up
              </Button>
            </HStack>
          )}
        </Section>
        {figures.length > 0 && <Facts {...CARD} flex="1 1 17rem" facts={Object.fromEntries(figures)} />}
      </Flex>
    </>
  );
}
