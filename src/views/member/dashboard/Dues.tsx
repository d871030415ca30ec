import { Box, Button, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Overview } from '../../../contract/overview';
import type { Env } from '../../../machines/env';
import { duesOf, mandateGap, owedOnLoans, type Due } from '../../../machines/member/dues';
import { useApp, useNavigate } from '../../kit/actors';
import { Facts } from '../../kit/Facts';
import { Lines } from '../../kit/Lines';
import { Money } from '../../kit/Money';
import { CARD, Section } from '../../kit/Page';
import { TwoLines } from '../../kit/Person';
import { StatusBadge } from '../../kit/StatusBadge';

const MANDATE_GAPS = {
  pending: 'Your mandate is pending approval. You can contribute once an officer has approved it.',
  missing: 'You have no mandate yet. It sets what you pay each month.',
};

function DueLine({ due }: { due: Due }): ReactNode {
  const app = useApp();
  const { title, detail, amount, isOverdue, pay } = due;
  return (
    <Flex
      as="li"
      justify="space-between"
      align="center"
      gap="3"
      py="2.5"
      borderTopWidth="1px"
      borderColor="border.muted"
    >
      <Box minW="0">
        <TwoLines first={<Text fontWeight="medium">{title}</Text>} second={detail} />
        <Flex align="center" wrap="wrap" columnGap="2" mt="0.5">
          <Money kobo={amount} textStyle="md" fontWeight="bold" />
          {isOverdue && <StatusBadge status="Overdue" />}
        </Flex>
      </Box>
      {pay && (
        <Button variant={isOverdue ? 'solid' : 'surface'} aria-label={`Pay ${title}`} onClick={() => app.send(pay)}>
          Pay
        </Button>
      )}
    </Flex>
  );
}

/** What a member owes, and what to pay next. */
export function Dues({ env, overview }: { env: Env; overview: Overview }): ReactNode {
  const navigate = useNavigate();
  const dues = duesOf(env, overview);
  const gap = mandateGap(env, overview.member);
  const owed = owedOnLoans(overview);
  return (
    <Section title="To Pay" {...CARD}>
      {owed > 0 && <Facts mb="-2" facts={{ 'Owed on Loans': <Money kobo={owed} fontWeight="bold" /> }} />}
      {dues.length > 0 && (
        <Lines label="Payments due">
          {dues.map((due) => (
            <DueLine key={due.title} due={due} />
          ))}
        </Lines>
      )}
      {(gap || dues.length === 0) && (
        <Text textStyle="sm" color="fg.muted">
          {gap ? MANDATE_GAPS[gap] : 'Nothing is overdue.'}
        </Text>
      )}
      {gap && (
        <Button variant="outline" onClick={() => navigate('mandates')}>
          Go to Mandates
        </Button>
      )}
    </Section>
  );
}
