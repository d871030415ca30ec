import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { RecentRecord } from '../../../contract/overview';
import { formatDay } from '../../../domain/days';
import type { Env } from '../../../machines/env';
import { showsStatements } from '../../../machines/receipt';
import { useNavigate } from '../../kit/actors';
import { Line, Lines } from '../../kit/Lines';
import { Money } from '../../kit/Money';
import { CARD, Section } from '../../kit/Page';
import { StatusBadge } from '../../kit/StatusBadge';
import { inWords } from '../../records/requests';

/** What happened lately. */
export function Recent({ env, records }: { env: Env; records: RecentRecord[] }): ReactNode {
  const navigate = useNavigate();
  const seeAll = records.length > 0 && (
    <Button
      size="sm"
      variant="ghost"
      my="-2.5"
      me="-3"
      onClick={() => navigate(showsStatements(env) ? 'statement' : 'contributions')}
    >
      See All
    </Button>
  );
  return (
    <Section title="Recent Activity" action={seeAll} {...CARD}>
      {records.length === 0 ? (
        <Text textStyle="sm" color="fg.muted">
          Your payments and requests will show here.
        </Text>
      ) : (
        <Lines label="Latest records">
          {records.map(({ reference, description, day, amount, status, endedAs }) => (
            <Line
              key={reference}
              title={description}
              detail={formatDay(day)}
              amount={<Money naira={amount} />}
              status={<StatusBadge status={endedAs ? inWords(endedAs) : status} />}
            />
          ))}
        </Lines>
      )}
    </Section>
  );
}
