import { Stack } from '@chakra-ui/react';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schedule } from '../../../contract/schedules';
import { formatDay, monthOf } from '../../../domain/days';
import { memberContributions } from '../../../machines/member/contributions';
import { isDue, isPlanned } from '../../../machines/member/schedules';
import type { ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { Empty, Loaded } from '../../kit/Loaded';
import { Money } from '../../kit/Money';
import { useScreen } from '../../kit/useScreen';
import { Outcome, Reference } from '../../records/requests';
import { MemberButton } from '../MemberButton';

const AMOUNTS = { amount: 'Mandate', voluntaryAmount: 'Additional Amount', fundSavingsAmount: 'Fund Savings' } as const;

export function Schedules({ actor }: ViewOf<typeof memberContributions>): ReactNode {
  const { env, parts } = useScreen(actor);

  function actionsOf(schedule: Schedule): ReactNode {
    const months = [monthOf(schedule.scheduledForDate)];
    const named = (label: string) =>
      ({ size: 'sm', children: label, 'aria-label': `${label} ${formatDay(schedule.scheduledForDate)}` }) as const;
    return (
      <>
        <MemberButton
          {...named('Pay')}
          variant="surface"
          screen={actor}
          opens={(member) => memberContributions.open('wizard', { member, months })}
        />
        <MemberButton
          {...named('Edit')}
          variant="outline"
          colorPalette="gray"
          screen={actor}
          opens={() => memberContributions.open('editSchedule', schedule)}
        />
        <MemberButton
          {...named('Delete')}
          variant="outline"
          colorPalette="red"
          screen={actor}
          opens={() => memberContributions.open('deleteSchedule', schedule)}
        />
      </>
    );
  }

  const columns: Column<Schedule>[] = [
    { header: 'Date', kind: 'title', cell: (row) => <Reference reference={formatDay(row.scheduledForDate)} /> },
    ...(Object.keys(AMOUNTS) as (keyof typeof AMOUNTS)[]).map((field): Column<Schedule> => ({
      header: AMOUNTS[field],
      kind: 'amount',
      cell: (row) => <Money naira={row[field]} />,
    })),
    { header: 'Status', cell: (row) => <Outcome status={row.status} comment={isDue(env, row) ? 'Due now' : null} /> },
    { header: 'Action', kind: 'actions', cell: (row) => isPlanned(row) && actionsOf(row) },
  ];
  return (
    <Stack gap="3">
      <MemberButton
        variant="outline"
        bg="bg"
        alignSelf={{ sm: 'flex-start' }}
        screen={actor}
        opens={() => memberContributions.open('schedule', {})}
      >
        <CalendarPlus /> Schedule Contributions
      </MemberButton>
      <Loaded actor={parts.schedules}>
        {(rows) =>
          rows.length > 0 ? (
            <DataTable label="Schedules" columns={columns} rows={rows} />
          ) : (
            <Empty text="You have no scheduled contributions." />
          )
        }
      </Loaded>
    </Stack>
  );
}
