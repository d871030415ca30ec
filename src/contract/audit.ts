import { z } from 'zod';
import { id, instant } from './fields';
import { pageQuery } from './paging';

export const auditRecord = z.object({
  id,
  recordedAt: instant,
  action: z.string().describe('Such as contributions.decide'),
  description: z.string().describe('What was done, in words'),
  actor: z.string().nullable().describe("The user's name; null for a visitor or the server itself"),
  subject: z.string().nullable().describe('Whom or what it was done to'),
  changes: z.array(z.object({ field: z.string(), from: z.string().nullable(), to: z.string().nullable() })),
});
export type AuditRecord = z.input<typeof auditRecord>;

export const auditQuery = pageQuery(['recordedAt']);
