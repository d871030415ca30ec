import { FILES, KNOWN, model, QUESTION, type Facts } from '../model/models/statementUpload';
import { enables, has, pressing } from './common';
import type { Driver } from './drive';

export const statementUploadDriver: Driver<Facts> = {
  model,
  begin: ({ page }) => page.press('Add Statement'),
  actions: {
    ...pressing(['Back']),
    'Name the account': ({ page }) => page.fill('Account Number (Optional)', 'Savings'),
    'Drop a statement': ({ page }) => page.attach('Statement', FILES.clear),
    'Drop a statement whose dates could be read either way': ({ page }) => page.attach('Statement', FILES.unclear),
    'Say that the day comes first': ({ page }) => page.press('Day first (25/03/2026)', 'radio'),
    'Choose row 2 for the headings': ({ page }) => page.choose('Headings', '2'),
    'Go on': ({ page }, { state }) => page.press(state === 'previewing' ? 'Add 3 Lines' : 'Continue'),
    'Change how the columns are read': ({ page }) => page.press('Match Columns'),
    'Close the dialog': ({ page }) => page.press('Cancel'),
  },
  async verify({ page }, { facts: { state, file, account, isAsked, added, failure }, tells }) {
    for (const { toast } of tells) if (toast) await page.shows(toast.message);
    if (state === 'stored' || state === 'closed') return has(page, 0, 'dialog');
    await has(page, 1, 'dialog', state === 'matching' ? 'Match Columns' : 'Add Statement');
    await page.shows(file ? FILES[file].name : 'Drop a file here', ...(failure ? [failure] : []));
    await enables(page, state !== 'sending', 'Cancel');
    await has(page, Number(state === 'matching' || (state === 'choosing' && !!file)), 'button', 'Continue');
    await page[state === 'matching' && isAsked ? 'shows' : 'lacks'](QUESTION);
    if (state === 'choosing') await page.holds('Account Number (Optional)', account);
    if (state !== 'previewing') return;
    await page.shows('Closing Balance₦15,000.00', added > 0 ? 'New Money In₦15,000.00' : KNOWN);
    await has(page, Number(added > 0), 'button', /^Add \d+ Lines/);
  },
};
