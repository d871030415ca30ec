import { z } from 'zod';
import { amount, endedAs, id, inQuery, instant, optionalText } from './fields';
import { pageQuery } from './paging';
import { requestStatus, verdict } from './requests';

const officer = z.object({ id, firstName: z.string(), lastName: z.string(), username: z.string().nullable() });

/** The reply, with status 202, of a route that has left its work for a second officer. */
export const deferred = z.object({
  deferred: z.literal(true).describe('Nothing has been done yet'),
  proposalId: id,
  reference: z.string(),
  summary: z.string(),
});
export type DeferredReply = z.input<typeof deferred>;

export const proposalTerms = z.object({
  details: z.record(z.string(), z.string()).describe('What would be done, as labelled values'),
  warnings: z.array(z.string()),
  list: z
    .object({ columns: z.array(z.string()), firstRows: z.array(z.array(z.string())), count: z.number() })
    .optional()
    .describe('Whom it is about. `GET /proposals/{id}/sheet` has every row'),
});

export const proposal = z.object({
  id,
  reference: z.string(),
  summary: z.string(),
  amount,
  status: requestStatus,
  endedAs,
  requestedBy: officer,
  createdAt: instant,
  decidedBy: officer.nullable(),
  processingComment: z.string().nullable(),
  terms: proposalTerms.nullable().describe('Only while it is pending'),
  leftToAnother: z.string().nullable().describe('Why the caller cannot decide it'),
  awaitsCollection: z.boolean().describe('It permits password links, which whoever asked has yet to make'),
});
export type Proposal = z.input<typeof proposal>;

export const proposalsQuery = pageQuery(['createdAt']).extend({ status: inQuery(requestStatus.optional()) });
export const proposalDecision = z.object({ status: verdict, comment: optionalText });
export type ProposalDecision = z.input<typeof proposalDecision>;

/** Anything that one officer has entered, and that another must approve. */
export const awaiting = z.object({
  id: z.string().describe('Unique in the list'),
  reference: z.string(),
  summary: z.string(),
  amount,
  requestedBy: officer,
  createdAt: instant,
  isForCaller: z.boolean().describe('Another officer entered it, and the caller has the permission to decide it'),
  proposal: proposal.optional(),
  target: z
    .object({ page: z.string(), search: z.string().nullable(), tab: z.string().nullable() })
    .optional()
    .describe('Where it is decided, unless it is a proposal'),
});
export type Awaiting = z.input<typeof awaiting>;

export const awaitingQuery = pageQuery(['createdAt']).extend({
  status: inQuery(z.literal('FOR_ME').optional()).describe('Only what the caller may decide'),
});
