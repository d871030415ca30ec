import { accessApi } from './access';
import type { Client } from './client';
import { contributionsApi } from './contributions';
import { loansApi } from './loans';
import { mandatesApi } from './mandates';
import { membersApi } from './members';
import { notificationsApi } from './notifications';
import { officeApi } from './office';
import { repaymentsApi } from './repayments';
import { requestsApi } from './requests';
import { schedulesApi } from './schedules';
import { standingApi } from './standing';
import { uploadsApi } from './uploads';
import { walletsApi } from './wallets';
import { withdrawalsApi } from './withdrawals';

/** The areas that no visitor calls. They are one script of their own, to keep them out of the first page. */
export const SIGNED_IN_AREAS = {
  access: accessApi,
  contributions: contributionsApi,
  loans: loansApi,
  mandates: mandatesApi,
  members: membersApi,
  notifications: notificationsApi,
  office: officeApi,
  repayments: repaymentsApi,
  requests: requestsApi,
  schedules: schedulesApi,
  standing: standingApi,
  uploads: uploadsApi,
  wallets: walletsApi,
  withdrawals: withdrawalsApi,
} satisfies Record<string, (client: Client) => object>;

export type SignedInApi = { [Name in keyof typeof SIGNED_IN_AREAS]: ReturnType<(typeof SIGNED_IN_AREAS)[Name]> };
