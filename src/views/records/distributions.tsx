// How a distribution was worked out, for officers and members alike.
import type { ReactNode } from 'react';
import type { Workings } from '../../contract/distributions';
import { formatMonth, type Month } from '../../domain/days';
import { Money } from '../kit/Money';

export const periodOf = ({ startMonth, endMonth }: Workings): string =>
  [...new Set([startMonth, endMonth])].map((month) => formatMonth(month as Month)).join(' to ');

export const isLoss = ({ toMembers, toReserve }: Workings): boolean => toMembers < 0 || toReserve < 0;

/** The percentages share out a surplus. A loss falls on the members' investments first. */
export function workingsFacts(workings: Workings): Record<string, ReactNode> {
  const { surplus, adjustment, shared, carriedForward, reservePercent, educationPercent } = workings;
  const start = {
    Income: <Money naira={workings.income} />,
    Expenses: <Money naira={workings.expenses} />,
    [surplus < 0 ? 'Loss' : 'Surplus']: <Money naira={surplus} fontWeight="bold" />,
    ...(adjustment && {
      [adjustment < 0 ? 'Shared in Excess Earlier' : 'Left Unshared Earlier']: <Money naira={adjustment} />,
      'Excess Still to Make Good': carriedForward < 0 && <Money naira={carriedForward} />,
      'To Share': <Money naira={shared} fontWeight="bold" />,
    }),
  };
  const reserve = <Money naira={workings.toReserve} />;
  const members = <Money naira={workings.toMembers} />;
  if (isLoss(workings)) return { ...start, 'Borne by Members': members, 'Borne by the Reserve': reserve };
  return {
    ...start,
    [`Reserve Fund (${reservePercent}%)`]: reserve,
    [`Education Fund (${educationPercent}% of the rest)`]: <Money naira={workings.toEducation} />,
    'For Members': members,
  };
}
