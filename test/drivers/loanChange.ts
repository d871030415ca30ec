import { FOR_OFFICER, model, REASON, type Facts } from '../model/models/loanChange';
import { LOAN, WISHES, type Wish } from '../model/oracles/loanChanges';
import { isUnsure, NOT_SURE } from '../model/steps/lostReply';
import { asked, enables, has, pressing } from './common';
import type { Driver } from './drive';
import type { Page, Stage } from './stage';

const TITLE = 'Change This Loan';

/** Each field of this kind of change, by its label, with what is typed in it. */
function fieldsOf({ typed: { kind, amount, months, newGuarantors } }: Wish): [string, string][] {
  const codes = kind === 'TOP_UP' ? 'More Guarantors (Optional)' : 'New Guarantor';
  const fields = { Amount: amount, Months: months, [codes]: newGuarantors, Reason: ` ${REASON} ` };
  return Object.entries(fields).filter(([, text]) => text !== undefined);
}

const typing =
  (wish: Wish) =>
  async ({ page }: Stage): Promise<void> => {
    await page.press(wish.title, 'radio');
    for (const [label, text] of fieldsOf(wish)) await page.fill(label, text);
  };

async function verifyTerms(page: Page, { wish, isOfficer }: Facts): Promise<void> {
  await has(page, 1, 'dialog', TITLE);
  await has(page, isOfficer ? 5 : 4, 'radio');
  await has(page, Number(isOfficer), 'radio', 'Write Off');
  if (!wish) return;
  const fields = fieldsOf(WISHES[wish]);
  for (const [label, text] of fields) await page.holds(label, text);
  for (const label of ['Amount', 'Months'])
    await has(page, Number(fields.some(([each]) => each === label)), 'textbox', label);
}

async function verifyPreview(page: Page, facts: Facts): Promise<void> {
  const { title, shown, preview } = WISHES[facts.wish];
  await has(page, 1, 'dialog', title);
  await page.shows(...shown, 'Nothing changes until an officer has approved it.');
  if (preview.consentOf.length === 0) await page.lacks('consent of');
  await enables(page, facts.state === 'preparing.reviewing', 'Back');
  await has(page, Number(facts.state === 'sending.slow'), 'button', 'Retry');
  await page[isUnsure(facts) ? 'shows' : 'lacks'](NOT_SURE);
}

export const loanChangeDriver: Driver<Facts> = {
  model,
  async begin({ page }, { start }) {
    if (start.name === FOR_OFFICER) await page.press(`View Details of ${LOAN.loanReferenceNumber}`);
    await page.press(TITLE);
  },
  actions: {
    ...pressing(['Preview', 'Back', 'Ask for This', 'Retry', 'Check Later', 'Cancel']),
    ...Object.fromEntries(Object.entries(WISHES).map(([name, wish]) => [name, typing(wish)])),
    'Close the dialog': ({ page }) => page.press('Close dialog'),
    'Close the dialog, and press Keep Editing': asked('Close dialog', 'Discard your changes?', 'Keep Editing'),
    'Close the dialog, and press Discard': asked('Close dialog', 'Discard your changes?', 'Discard'),
  },
  async verify({ page }, { facts, tells }) {
    for (const { toast } of tells) if (toast) await page.shows(toast.message);
    // An officer is back in Loan Details.
    if (facts.state === 'asked' || facts.state === 'closed') return has(page, Number(facts.isOfficer), 'dialog');
    const problems = Object.values(facts.problems);
    await page.shows(...problems);
    if (facts.state !== 'sending.slow' && !isUnsure(facts)) await has(page, problems.length, 'alert');
    await (/editing|previewing/.test(facts.state) ? verifyTerms : verifyPreview)(page, facts);
  },
};
