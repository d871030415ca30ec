import type { FinancialReport } from '../../contract/reports';
import { addMonths } from '../../domain/days';
import type { ReportType } from '../../domain/reports';
import { download } from '../kit/download';
import { pickedRangeProblem, rangeOf, type PickedRange } from '../kit/range';
import { report } from '../kit/report';
import { todayInOffice } from '../today';

export const financialReport = report<PickedRange, FinancialReport>({
  initial: ({ env }) => ({ startDate: addMonths(todayInOffice(env), -12), endDate: todayInOffice(env) }),
  validate: pickedRangeProblem,
  load: ({ env }, range, signal) => env.api.reports.financial(rangeOf(range), signal),
  failure: 'Failed to load financial report. Please try again later.',
});

export const reportGenerator = download<PickedRange & { type: ReportType }>({
  initial: ({ env }) => ({ type: 'contributions', startDate: todayInOffice(env), endDate: todayInOffice(env) }),
  validate: pickedRangeProblem,
  save: ({ env }, values, signal) => env.api.reports.download({ type: values.type, ...rangeOf(values) }, signal),
  failure: 'Failed to generate report. There may be no data for this range.',
});
