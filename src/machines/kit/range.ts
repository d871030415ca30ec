// The two date pickers of a report. They hold `yyyy-mm-dd`, or nothing while a date is half typed.
import type { DayRange } from '../../contract/reports';
import { parseDay } from '../../domain/days';
import { rangeProblem } from '../../domain/reports';
import { dayFirstOf } from './typed';

export interface PickedRange {
  startDate: string;
  endDate: string;
}

export function pickedRangeProblem({ startDate, endDate }: PickedRange): string | undefined {
  const [start, end] = [parseDay(startDate), parseDay(endDate)];
  return start && end ? rangeProblem(start, end) : 'Please choose a start date and an end date.';
}

export const rangeOf = ({ startDate, endDate }: PickedRange): DayRange => ({
  startDate: dayFirstOf(startDate),
  endDate: dayFirstOf(endDate),
});
