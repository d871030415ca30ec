import type { Permission } from '../../../src/domain/permissions';
import { ownerOrStaffWith, type Access } from '../../platform/http/access';
import { ownerCodes } from '../../requests/queries';

export const borrowerOrStaffWith = (...permissions: Permission[]): Access<{ params: { reference: string } }> =>
  ownerOrStaffWith(permissions, ({ params }, db) => ownerCodes(db, 'loans', params.reference));
