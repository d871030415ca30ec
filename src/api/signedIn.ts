import { accessApi } from './access';
import { batchesApi } from './batches';
import type { Client } from './client';
import { contributionsApi } from './contributions';
import { investmentsApi } from './investments';
import { loansApi } from './loans';
import { mandatesApi } from './mandates';
import { membersApi } from './members';
import { notificationsApi } from './notifications';
import { officeApi } from './office';
import { repaymentsApi } from './repayments';
import { reportsApi } from './reports';
import { requestsApi } from './requests';
import { schedulesApi } from './schedules';
import { sheetsApi } from './sheets';
import { standingApi } from './standing';
import { uploadsApi } from './uploads';
import { walletsApi } from './wallets';
import { withdrawalsApi } from './withdrawals';

/** The areas that no visitor calls. They are one script of their own, to keep them out of the first page. */
export const SIGNED_IN_AREAS = {
  access: accessApi,
  batches: batchesApi,
  contributions: contributionsApi,
  investments: investmentsApi,
  loans: loansApi,
  mandates: mandatesApi,
  members: membersApi,
  notifications: notificationsApi,
  office: officeApi,
  repayments: repaymentsApi,
  reports: reportsApi,
  requests: requestsApi,
  schedules: schedulesApi,
  sheets: sheetsApi,
  standing: standingApi,
  uploads: uploadsApi,
  wallets: walletsApi,
  withdrawals: withdrawalsApi,
} satisfies Record<string, (client: Client) => object>;

export type SignedInApi = { [Name in keyof typeof SIGNED_IN_AREAS]: ReturnType<(typeof SIGNED_IN_AREAS)[Name]> };
