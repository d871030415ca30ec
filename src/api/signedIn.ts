import { accessApi } from './access';
import { arrearsApi } from './arrears';
import { bankApi } from './bank';
import { batchesApi } from './batches';
import { booksApi } from './books';
import type { Client } from './client';
import { contributionsApi } from './contributions';
import { correctionsApi } from './corrections';
import { deskApi } from './desk';
import { distributionsApi } from './distributions';
import { goodsApi } from './goods';
import { investmentsApi } from './investments';
import { loanChangesApi } from './loanChanges';
import { loansApi } from './loans';
import { mandatesApi } from './mandates';
import { membersApi } from './members';
import { notificationsApi } from './notifications';
import { officeApi } from './office';
import { payoutsApi } from './payouts';
import { payrollApi } from './payroll';
import { proposalsApi } from './proposals';
import { repaymentsApi } from './repayments';
import { reportsApi } from './reports';
import { requestsApi } from './requests';
import { schedulesApi } from './schedules';
import { securityApi } from './security';
import { sheetsApi } from './sheets';
import { standingApi } from './standing';
import { statementsApi } from './statements';
import { uploadsApi } from './uploads';
import { walletsApi } from './wallets';
import { withdrawalsApi } from './withdrawals';
import { writesApi } from './writes';

export { sendWrite } from './writes';

/** The areas that no visitor calls. They are one script of their own, to keep them out of the first page. */
export const SIGNED_IN_AREAS = {
  access: accessApi,
  arrears: arrearsApi,
  bank: bankApi,
  batches: batchesApi,
  books: booksApi,
  contributions: contributionsApi,
  corrections: correctionsApi,
  desk: deskApi,
  distributions: distributionsApi,
  goods: goodsApi,
  investments: investmentsApi,
  loanChanges: loanChangesApi,
  loans: loansApi,
  mandates: mandatesApi,
  members: membersApi,
  notifications: notificationsApi,
  office: officeApi,
  payouts: payoutsApi,
  payroll: payrollApi,
  proposals: proposalsApi,
  repayments: repaymentsApi,
  reports: reportsApi,
  requests: requestsApi,
  schedules: schedulesApi,
  security: securityApi,
  sheets: sheetsApi,
  standing: standingApi,
  statements: statementsApi,
  uploads: uploadsApi,
  wallets: walletsApi,
  withdrawals: withdrawalsApi,
  writes: writesApi,
} satisfies Record<string, (client: Client) => object>;

export type SignedInApi = { [Name in keyof typeof SIGNED_IN_AREAS]: ReturnType<(typeof SIGNED_IN_AREAS)[Name]> };
