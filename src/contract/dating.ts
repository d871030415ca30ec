import { z } from 'zod';

export const bookLate = z
  .boolean()
  .nullish()
  .describe('Where its date is in a locked month, books it on the first open day. It keeps its value day');

export const inLockedMonth = z
  .boolean()
  .optional()
  .describe('It is pending and dated in a locked month, so only `bookLate` can approve it');
