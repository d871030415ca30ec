import { Box, type SystemStyleObject } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ChangePreview } from '../../contract/loanChanges';
import { formatDay } from '../../domain/days';
import { formatMoney, toKobo, ZERO, type Naira } from '../../domain/money';
import { Facts, HIGHLIGHT } from '../kit/Facts';
import { Money } from '../kit/Money';

type Side = ChangePreview['before'];

const TABLE: SystemStyleObject = {
  w: 'full',
  textStyle: 'sm',
  '& :is(th, td)': { py: '2', textAlign: 'end', ps: '3' },
  '& th': { color: 'fg.muted', fontWeight: 'normal' },
  '& th:first-of-type': { textAlign: 'start', ps: '0' },
  '& tbody tr': { borderTopWidth: '1px', borderColor: 'border.muted' },
  '& [data-changed]': { fontWeight: 'bold' },
};

const money = (amount: Naira | undefined): string => formatMoney(amount ? toKobo(amount) : ZERO);

function rowsOf({ before, after }: ChangePreview): [string, (side: Side) => string][] {
  const codes = [...new Set([...before.holds, ...after.holds].map(({ membershipCode }) => membershipCode))];
  const rows: ([string, (side: Side) => string] | false)[] = [
    ['Owed', ({ owed }) => money(owed)],
    before.overdue > 0 && ['Overdue', ({ overdue }) => money(overdue)],
    before.installment > 0 && ['Installment', ({ installment }) => money(installment)],
    before.installment > 0 && ['Last Due', ({ lastDueDate }) => (lastDueDate ? formatDay(lastDueDate) : '—')],
    before.savings !== after.savings && ['Savings', ({ savings }) => money(savings)],
    ...codes.map((code): [string, (side: Side) => string] => [
      `Held of ${code}`,
      ({ holds }) => money(holds.find(({ membershipCode }) => membershipCode === code)?.amount),
    ]),
  ];
  return rows.filter((row) => row !== false);
}

/** The one preview of a change, for whoever asks, whoever decides, and the loan's history. */
export function BeforeAndAfter({ preview }: { preview: ChangePreview }): ReactNode {
  const { before, after, payout, expense } = preview;
  return (
    <>
      <Box as="table" aria-label="Before and after" css={TABLE}>
        <thead>
          <tr>
            <th scope="col">Loan</th>
            <th scope="col">Before</th>
            <th scope="col">After</th>
          </tr>
        </thead>
        <tbody>
          {rowsOf(preview).map(([label, textOf]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{textOf(before)}</td>
              <td data-changed={textOf(before) !== textOf(after) || undefined}>{textOf(after)}</td>
            </tr>
          ))}
        </tbody>
      </Box>
      {payout + expense > 0 && (
        <Facts
          {...HIGHLIGHT}
          facts={{ Payout: payout > 0 && <Money naira={payout} />, Expense: expense > 0 && <Money naira={expense} /> }}
        />
      )}
    </>
  );
}
