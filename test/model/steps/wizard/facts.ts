import { at } from '../../harness/steps';
import type { Month, Payment } from '../../oracles/payment';

export interface Facts extends Payment {
  state: string;
  /** The numbers of the months that it opens with. */
  opening: number[];
  /** The step at which the page was reloaded. */
  left?: 'editing' | 'reviewing';
  /** It was closed, and its draft stays. */
  leftDraft?: boolean;
  current: number;
  refusedProof?: string;
  progress: number;
  failure?: string;
}

export const editing = at('editing');
export const edits = { state: 'editing.filling', result: 'The form is shown, with everything that was typed.' };

export const openMonth = ({ months, current }: Facts): Month => months[current] as Month;
export const withOpenMonth = ({ months, current }: Facts, change: Partial<Month>): Month[] =>
  months.map((month, index) => (index === current ? { ...month, ...change } : month));
