import type { PageName } from '../../../src/domain/pages';

/** Where a notification or a search result leads. */
export interface Target<Area extends 'member' | 'staff'> {
  page: PageName<Area>;
  search?: string;
  tab?: string;
}

export interface Words {
  title: string;
  body: string;
}

export interface MemberLead extends Target<'member'> {
  /** Another member whose name the words hold, and with whose erasure the notification goes. */
  namedMemberId?: number;
}

/** For one membership, or for one user as an officer. */
export type Notice = Words & (({ memberId: number } & MemberLead) | ({ officerId: number } & Target<'staff'>));
