import { z } from 'zod';
import { code, dayGiven, id, idParams, inQuery, instant, text } from './fields';
import { pageQuery } from './paging';

export const auditRecord = z.object({
  id,
  recordedAt: instant,
  action: z.string().describe('Such as contributions.decide'),
  description: z.string().describe('What was done, in words'),
  actor: z.string().nullable().describe("The user's name at the time; null for a visitor or the server itself"),
  actorUsername: z.string().optional().describe('Unlike a name, it never changes and no two users share it'),
  subject: z.string().nullable().describe('Whom or what it was done to'),
  subjectUsername: z.string().optional().describe('Where the subject is a user'),
  memberClosed: z.boolean().optional().describe('Present where the subject is, or belongs to, a closed member'),
  changes: z.array(z.object({ field: z.string(), from: z.string().nullable(), to: z.string().nullable() })),
});
export type AuditRecord = z.input<typeof auditRecord>;

export const auditQuery = pageQuery(['recordedAt']).extend({
  membershipCode: inQuery(code.optional()).describe('Only what is about this member, their requests or their sign-in'),
  officerId: inQuery(idParams.shape.id.optional()).describe('Only what this user did'),
  action: inQuery(text.optional()).describe('Such as contributions.decide'),
  startDate: inQuery(dayGiven.optional()).describe("From this day on, in the cooperative's time zone"),
  endDate: inQuery(dayGiven.optional()).describe('Up to the end of this day'),
});

export const auditChoices = z.object({
  officers: z.array(z.object({ id, firstName: z.string(), lastName: z.string(), username: z.string() })),
  actions: z.array(z.object({ action: z.string(), label: z.string() })),
});
export type AuditChoices = z.input<typeof auditChoices>;
