import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { OwnShare } from '../../contract/distributions';
import type { ownShares } from '../../machines/statement';
import type { ViewOf } from '../kit/actors';
import { Card, Cards } from '../kit/Card';
import { Facts, HIGHLIGHT } from '../kit/Facts';
import { Empty, Loaded } from '../kit/Loaded';
import { Money } from '../kit/Money';
import { isLoss, periodOf, workingsFacts } from '../records/distributions';

function ShareCard({ share }: { share: OwnShare }): ReactNode {
  const { distribution } = share;
  const ofLoss = isLoss(distribution);
  return (
    <Card
      title={periodOf(distribution)}
      subtitle={distribution.reference}
      status={distribution.reversed ? 'REVERSED' : undefined}
    >
      <Facts
        {...HIGHLIGHT}
        facts={{
          [ofLoss ? 'Share of the Loss' : 'Share of the Profit']: <Money naira={share.amount} fontWeight="bold" />,
        }}
      />
      <Facts
        facts={{
          ...workingsFacts(distribution),
          'Average Investment': <Money naira={share.averageInvestment} />,
          'That of All Members': <Money naira={distribution.totalAverageInvestment} />,
          'Part of the Whole': `${share.percent}%`,
        }}
      />
      <Text color="fg.muted" textStyle="xs">
        The members’ part is divided by each one’s investment balance at the end of each of the {distribution.days}{' '}
        days.
        {ofLoss && ' No one loses more than they have invested.'}
      </Text>
    </Card>
  );
}

export function Shares({ actor }: ViewOf<typeof ownShares>): ReactNode {
  return (
    <Loaded actor={actor}>
      {(shares) =>
        shares.length === 0 ? (
          <Empty text="No profit has been shared yet." />
        ) : (
          <Cards>
            {shares.map((share) => (
              <ShareCard key={share.id} share={share} />
            ))}
          </Cards>
        )
      }
    </Loaded>
  );
}
