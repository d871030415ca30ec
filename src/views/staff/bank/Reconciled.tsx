import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Reconciliation } from '../../../contract/bank';
import { RECONCILING_ITEMS } from '../../../domain/books';
import { formatDay } from '../../../domain/days';
import { plural } from '../../../domain/text';
import { Facts } from '../../kit/Facts';
import { Figures } from '../../kit/Figures';
import { Line, Lines } from '../../kit/Lines';
import { Money } from '../../kit/Money';
import { Notice } from '../../kit/Notice';
import { CARD, Section } from '../../kit/Page';

const NONE = 'No statement reaches back to this day, so the books have not been checked against the bank.';

const figuresOf = ({ bankBalance, booksBalance, difference }: Reconciliation): Record<string, ReactNode> => ({
  'By the Bank': <Money naira={bankBalance ?? undefined} />,
  'By the Books': <Money naira={booksBalance} />,
  Difference: <Money naira={difference} />,
});

function Verdict({ reconciled: { date, accounts, itemCount, difference } }: { reconciled: Reconciliation }): ReactNode {
  const ended = accounts
    .filter(({ lastDate }) => lastDate < date)
    .map(({ name, lastDate }) => `The last line of ${name} is of ${formatDay(lastDate)}.`);
  const between = `${plural(itemCount, 'item')} ${itemCount === 1 ? 'stands' : 'stand'} between the bank and the books${difference === 0 ? ', and they cancel out' : ''}.`;
  return (
    <Notice
      tone={itemCount > 0 ? 'warning' : 'success'}
      title={itemCount > 0 ? between : 'The books agree with the bank.'}
    >
      {ended.join(' ')}
    </Notice>
  );
}

/** For a dialog. */
export function BrieflyReconciled({ reconciled }: { reconciled: Reconciliation }): ReactNode {
  if (reconciled.bankBalance === null) return <Notice tone="info">{NONE}</Notice>;
  return (
    <>
      <Facts facts={figuresOf(reconciled)} />
      <Verdict reconciled={reconciled} />
    </>
  );
}

export function Reconciled({ reconciled }: { reconciled: Reconciliation }): ReactNode {
  const { bankBalance, accounts, items, itemCount } = reconciled;
  if (bankBalance === null) return <Notice tone="info">{NONE}</Notice>;
  return (
    <Stack gap="4">
      <Figures figures={figuresOf(reconciled)} />
      {accounts.length > 1 && (
        <Facts
          {...CARD}
          facts={Object.fromEntries(accounts.map(({ name, balance }) => [name, <Money key={name} naira={balance} />]))}
        />
      )}
      <Verdict reconciled={reconciled} />
      {Object.entries(RECONCILING_ITEMS).map(([kind, title]) => {
        const own = items.filter((item) => item.kind === kind);
        return (
          own.length > 0 && (
            <Section key={kind} title={title} {...CARD} overflowWrap="anywhere">
              <Lines label={title}>
                {own.map(({ id, date, description, amount }) => (
                  <Line key={id} title={description} detail={formatDay(date)} amount={<Money naira={amount} />} />
                ))}
              </Lines>
            </Section>
          )
        );
      })}
      {itemCount > items.length && (
        <Notice tone="info">These are the first {items.length}. The Excel file has all.</Notice>
      )}
    </Stack>
  );
}
