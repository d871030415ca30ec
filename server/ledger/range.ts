import { addMonths, type Day } from '../../src/domain/days';
import { rangeProblem } from '../../src/domain/reports';
import { refuseField } from '../platform/base/refusal';

const LONGEST_REPORT_YEARS = 50;

export interface Range {
  startDate: Day;
  endDate: Day;
}

export function requireRange({ startDate, endDate }: Range): void {
  const problem = rangeProblem(startDate, endDate);
  if (problem) throw refuseField(400, 'startDate', problem);
  if (endDate >= addMonths(startDate, LONGEST_REPORT_YEARS * 12)) {
    throw refuseField(400, 'startDate', `A report covers at most ${LONGEST_REPORT_YEARS} years.`);
  }
}
