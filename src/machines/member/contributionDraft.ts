// The contribution wizard as the device keeps it.
import { planMonths, totalsOf, type MonthDraft, type Payment } from '../../domain/contributionPlan';
import type { Kobo } from '../../domain/money';
import type { Opened } from '../env';
import { drafts, ofMember } from '../kit/drafts';
import type { WizardSubject } from './contributionRequests';

/** Where the member was, and the total that they saw there. */
export interface Left {
  step: 'editing' | 'reviewing';
  total: Kobo;
}

export interface Entries {
  drafts: MonthDraft<File>[];
  /** The walletID that pays, or null for a direct payment. */
  wallet: string | null;
  /** The index of the month whose tab is open. */
  current: number;
  uploaded: ReadonlyMap<File, string>;
  /** The idempotency key, kept until the payment succeeds. */
  key: string;
}

/** A month's proof is its place among the draft's files, so that a shared one is still shared afterwards. */
type Entered = Pick<Entries, 'wallet' | 'current'> & { months: MonthDraft<number>[]; left: Left };

export const wizardDrafts = drafts<WizardSubject, Entered>('contribution', ofMember);

export const totalOf = (payment: Payment): Kobo => totalsOf(planMonths(payment)).total;

export function keepEntries(wizard: Opened<WizardSubject> & Entries & Payment<File>, step: Left['step']): void {
  const { wallet, current, uploaded, key } = wizard;
  const proofs = [...new Set(wizard.drafts.flatMap(({ proof }) => proof ?? []))];
  const months = wizard.drafts.map((month) => ({ ...month, proof: month.proof && proofs.indexOf(month.proof) }));
  wizardDrafts.keep(wizard, {
    key,
    entered: { wallet, current, months, left: { step, total: totalOf(wizard) } },
    files: proofs.map((file) => ({ file, url: uploaded.get(file) })),
  });
}

export function recallEntries(opened: Opened<WizardSubject>): (Entries & { left: Left }) | undefined {
  const draft = wizardDrafts.recall(opened);
  if (!draft) return undefined;
  const { key, files } = draft;
  const { months, ...entered } = draft.entered;
  return {
    ...entered,
    key,
    drafts: months.map((month) => ({ ...month, proof: files[month.proof ?? -1]?.file ?? null })),
    uploaded: new Map(files.flatMap(({ file, url }) => (file && url ? [[file, url]] : []))),
  };
}
