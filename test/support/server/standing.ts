import { ok, type Client } from './client';
import { PNG } from './files';

type Call = [path: string, body?: object];

const closure =
  (closureStatus: string, deleteAccount: boolean) =>
  (membershipCode: string): Call => ['/members/closure/confirm', { membershipCode, closureStatus, deleteAccount }];
const reopening =
  (openStatus: string) =>
  (membershipCode: string): Call => ['/members/reopen/confirm', { membershipCode, openStatus }];

/** The call that each event of the member lifecycle stands for. */
export const STEPS = {
  suspend: (code: string): Call => [`/members/${code}/suspend`],
  unsuspend: (code: string): Call => [`/members/${code}/unsuspend`],
  requestClosure: (membershipCode: string): Call => [
    '/members/closure/request',
    { membershipCode, closureStatus: 'REQUEST_ACCOUNT_CLOSE' },
  ],
  confirmClosure: closure('CLOSED', false),
  confirmDeletion: closure('CLOSED', true),
  // With the box left ticked, which a refusal to close must ignore.
  declineClosure: closure('CANCELLED', true),
  requestReopening: (membershipCode: string): Call => [
    '/members/reopen/request',
    { membershipCode, openStatus: 'REQUEST_ACCOUNT_OPEN' },
  ],
  confirmReopening: reopening('OPENED'),
  declineReopening: reopening('CANCELLED'),
  confirmAsDebtor: (membershipCode: string): Call => [
    '/members/closure/confirm',
    { membershipCode, closureStatus: 'CLOSED', asDebtor: true },
  ],
  recordDeath: (membershipCode: string, documentUrl?: string): Call => [
    '/members/death/record',
    { membershipCode, date: '10-06-2027', documentUrl },
  ],
  confirmDeath: (membershipCode: string): Call => ['/members/death/confirm', { membershipCode }],
  undoDeath: (membershipCode: string): Call => ['/members/death/undo', { membershipCode }],
};
export type Step = keyof typeof STEPS;

/** Takes each step in turn, and returns the member as the last leaves them. */
export async function takeSteps(officer: Client, { code }: { code: string }, ...steps: Step[]) {
  let member;
  for (const step of steps)
    member = await ok(
      officer.post(...STEPS[step](code, step === 'recordDeath' ? await ok(officer.upload(PNG)) : undefined)),
    );
  return member;
}
