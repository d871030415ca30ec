import type { DayRange, FinancialReport, ReportRequest } from '../contract/reports';
import type { Client } from './client';
import { download } from './download';

export interface ReportsApi {
  financial(range: DayRange, signal: AbortSignal): Promise<FinancialReport>;
  download(request: ReportRequest, signal: AbortSignal): Promise<void>;
}

export const reportsApi = (client: Client): ReportsApi => ({
  async financial(query, signal) {
    const report = await client.data<FinancialReport>('reports/financial', { query, signal });
    return { ...report, cashFlow: report.cashFlow ?? [], memberGrowth: report.memberGrowth ?? [] };
  },
  download: (query, signal) =>
    download(client, 'reports/download', `${query.type}-report-${query.startDate}-to-${query.endDate}.xlsx`, {
      query,
      signal,
    }),
});
