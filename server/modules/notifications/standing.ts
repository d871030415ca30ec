import type { MemberStep } from '../../../src/machines/lifecycles/member';
import type { WriteScope } from '../../write';
import type { MemberRow } from '../members/queries';
import { notifyOfficers } from './officers';

const REQUESTS: Partial<Record<MemberStep, string>> = { requestClosure: 'closure', requestReopening: 'reopening' };

/** Says nothing of a step that leaves no decision to make. */
export async function announceStep(scope: WriteScope, { code, userId }: MemberRow, step: MemberStep): Promise<void> {
  const request = REQUESTS[step];
  if (!request) return;
  const words = { title: `A ${request} awaits a decision`, body: `The ${request} of ${code} has been requested.` };
  await notifyOfficers(scope, 'members:update', { ...words, page: 'members', search: code }, userId);
}
