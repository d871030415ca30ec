import { z } from 'zod';
import { LIMITS } from '../domain/limits';

const sent = z
  .string()
  .min(1)
  .max(LIMITS.keyLength)
  .regex(/^[ -~\u00a0-\u00ff]*$/, 'can hold only what a header can');

export const outcomeQuestion = z.object({
  key: sent.describe("The write's Idempotency-Key"),
  attempt: sent.describe('Its Idempotency-Attempt, which is refused from now on unless it was saved'),
});

export const outcome = z.object({ saved: z.boolean() });
export type Outcome = z.input<typeof outcome>;
