import type { ReactNode } from 'react';
import type { DueInstallment } from '../../contract/arrears';
import { formatDay } from '../../domain/days';
import { formatMoney, toKobo } from '../../domain/money';
import type { loanInstallments } from '../../machines/installments';
import type { ViewOf } from '../kit/actors';
import { Line, Lines } from '../kit/Lines';
import { Loaded } from '../kit/Loaded';
import { Money } from '../kit/Money';
import { StatusBadge } from '../kit/StatusBadge';

function paymentOf({ paid, paidOn }: DueInstallment): string | undefined {
  if (paidOn) return `Paid on ${formatDay(paidOn)}`;
  return paid > 0 ? `${formatMoney(toKobo(paid))} paid so far` : undefined;
}

/** A loan's due dates against its payments. */
export function DueDates({ actor }: ViewOf<typeof loanInstallments>): ReactNode {
  return (
    <Loaded actor={actor}>
      {(installments) => (
        <Lines label="Due dates">
          {installments.map((each) => (
            <Line
              key={each.id}
              title={`${each.id}. ${formatDay(each.dueDate)}`}
              detail={paymentOf(each)}
              amount={<Money naira={each.amount} />}
              status={
                <StatusBadge
                  status={each.writtenOff ? 'Written Off' : each.withPayroll ? 'With Payroll' : each.status}
                />
              }
            />
          ))}
        </Lines>
      )}
    </Loaded>
  );
}
