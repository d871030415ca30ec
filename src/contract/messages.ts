import { z } from 'zod';
import { SEND_FAILURES, type SendFailure } from '../domain/sendFailures';
import { id, inQuery, instant } from './fields';
import { memberName } from './members';
import { pageQuery } from './paging';

const status = z.enum(['RETRYING', 'GIVEN_UP']);

export const unsentMessage = z.object({
  id,
  channel: z.enum(['MAIL', 'SMS']),
  recipient: z.string().describe('An email address or a phone number'),
  member: memberName.nullable(),
  subject: z.string().nullable().describe("A mail's subject, or a text's own words. A mail's body is never shown"),
  status,
  failure: z.enum(Object.keys(SEND_FAILURES) as SendFailure[]),
  reason: z.string().describe('The failure, in words'),
  attempts: z.number(),
  failedAt: instant.nullable(),
  nextTryAt: instant.nullable(),
});
export type UnsentMessage = z.input<typeof unsentMessage>;

export const unsentQuery = pageQuery(['queuedAt']).extend({ status: inQuery(status.optional()) });
