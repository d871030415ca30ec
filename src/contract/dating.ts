import { z } from 'zod';
import { dayGiven } from './fields';

export const bookLate = z
  .boolean()
  .nullish()
  .describe('Where its date is in a locked month, books it on the first open day. It keeps its value day');

export const inLockedMonth = z
  .boolean()
  .optional()
  .describe('It is pending and dated in a locked month, so only `bookLate` can approve it');

export const receivedOn = dayGiven
  .nullish()
  .describe('Staff only: the day on which the money of a batch came, which is then its value day');
