import { setup } from 'xstate';
import type { Opened } from '../env';

export interface Proof {
  url: string;
  /** The file's media type, where the server gives it. */
  type?: string | null;
  /** Names the payment that the proof is for. */
  caption: string;
}

/** Shows a proof of payment. What a page cannot draw, such as a PDF, is offered as a link. */
export const proofViewer = setup({
  types: {} as { input: Opened<Proof>; context: Proof; events: { type: 'picture.failed' | 'dismiss' } },
  guards: { isDocument: ({ context }) => context.type === 'application/pdf' },
}).createMachine({
  id: 'proofViewer',
  context: ({ input }) => input.subject,
  initial: 'picture',
  on: { dismiss: '.closed' },
  states: {
    picture: { always: { guard: 'isDocument', target: 'link' }, on: { 'picture.failed': 'link' } },
    link: {},
    closed: { type: 'final' },
  },
});
