// How a distribution was worked out, for officers and members alike.
import type { ReactNode } from 'react';
import type { Workings } from '../../contract/distributions';
import { formatMonth, type Month } from '../../domain/days';
import { Money } from '../kit/Money';

export const periodOf = ({ startMonth, endMonth }: Workings): string =>
  [...new Set([startMonth, endMonth])].map((month) => formatMonth(month as Month)).join(' to ');

/** The percentages share out a surplus. A loss falls on the members' investments first. */
export function workingsFacts(workings: Workings): Record<string, ReactNode> {
  const { surplus, reservePercent, educationPercent } = workings;
  const start = { Income: <Money naira={workings.income} />, Expenses: <Money naira={workings.expenses} /> };
  const total = <Money naira={surplus} fontWeight="bold" />;
  const reserve = <Money naira={workings.toReserve} />;
  const members = <Money naira={workings.toMembers} />;
  if (surplus < 0) return { ...start, Loss: total, 'Borne by Members': members, 'Borne by the Reserve': reserve };
  return {
    ...start,
    Surplus: total,
    [`Reserve Fund (${reservePercent}%)`]: reserve,
    [`Education Fund (${educationPercent}% of the rest)`]: <Money naira={workings.toEducation} />,
    'For Members': members,
  };
}
