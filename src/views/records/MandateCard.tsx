import type { ReactNode } from 'react';
import type { Mandate } from '../../contract/mandates';
import { formatDay } from '../../domain/days';
import { mandateLabel } from '../../domain/mandates';
import { Actions, Card } from '../kit/Card';
import { Facts } from '../kit/Facts';
import { Comment } from '../kit/Lines';
import { Money } from '../kit/Money';

interface Props {
  mandate: Mandate;
  level: 'h2' | 'h3';
  children?: ReactNode;
}

export function MandateCard({ mandate, level, children }: Props): ReactNode {
  return (
    <Card title={mandate.name} status={mandateLabel(mandate)} level={level}>
      <Facts
        flex="1"
        facts={{
          'Monthly Amount': <Money naira={mandate.amount} fontWeight="semibold" />,
          'Start Date': formatDay(mandate.startDate),
          'Discontinued Date': mandate.discontinuedDate ? formatDay(mandate.discontinuedDate) : false,
        }}
      />
      {mandate.processingComment && <Comment>{mandate.processingComment}</Comment>}
      <Actions>{children}</Actions>
    </Card>
  );
}
