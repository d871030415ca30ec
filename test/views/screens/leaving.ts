import { describe, expect, it } from 'vitest';
import { SHEETS, sheetFile } from '../../model/oracles/sheets';
import { ada, aMember, OFFLINE, secretary, superadmin } from '../../support/samples';
import { SETTINGS } from '../../support/office';
import { happens } from '../harness/page';
import { showPage } from '../harness/showApp';

const TENOR = 'Tenor of Loan (Months)';
const QUESTION = /^Discard (your changes|this upload)\?$/;

/** Comes from the dashboard, so that Back has somewhere to go. */
async function arriveAt(user, title, replies = {}) {
  const app = await showPage(user, 'dashboard', replies);
  await happens(() => app.actor.send({ type: 'navigate', route: { page: title } }));
  return app;
}

const WORK = {
  async 'a form'() {
    const app = await arriveAt(ada, 'withdrawals');
    await app.page.press('Request Withdrawal');
    await app.page.fill('Withdrawal Amount', '1,500');
    return { app, isKept: () => app.page.holds('Withdrawal Amount', '1,500') };
  },
  async 'the profile'() {
    const app = await arriveAt(ada, 'profile');
    await app.page.press('Edit Profile');
    await app.page.fill('First Name', 'Adaeze');
    return { app, isKept: () => app.page.holds('First Name', 'Adaeze') };
  },
  async Configurations() {
    const app = await arriveAt(superadmin, 'configurations', { 'office.settings': () => SETTINGS });
    await app.page.fill(TENOR, '7');
    return { app, isKept: () => app.page.holds(TENOR, '7') };
  },
  async 'a corrected preview'() {
    const app = await arriveAt(secretary, 'bulk-uploads', {
      'sheets.read': () => ({ rows: SHEETS['march.csv'].rows }),
    });
    await app.page.press('Upload Repayments');
    await app.page.attach('Spreadsheet', sheetFile('march.csv'));
    await app.page.press('Delete row 3');
    return { app, isKept: () => app.page.shows('Valid Rows1Skipped Rows0') };
  },
};

const WAYS = {
  Back: (app) => happens(() => app.world.ports.history.back()),
  Escape: (app) => app.page.key('Escape'),
  'the menu': (app) => app.page.press('Dashboard'),
  Logout: (app) => happens(() => app.actor.send({ type: 'logout' })),
};

const pageOf = (app) => app.world.ports.history.entries.at(-1).page;

describe('unsaved work', () => {
  it.for([
    ['a form', 'Escape', 'withdrawals'],
    ['a form', 'Back', 'withdrawals'],
    ['the profile', 'Back', 'profile'],
    ['the profile', 'the menu', 'dashboard'],
    ['Configurations', 'Back', 'dashboard'],
    ['Configurations', 'Logout', 'landing'],
    ['a corrected preview', 'the menu', 'dashboard'],
  ])('in %s asks before %s, and is kept or goes', async ([work, way, arrival]) => {
    const { app, isKept } = await WORK[work]();
    const entries = [...app.world.ports.history.entries];
    await WAYS[way](app);
    expect(await app.page.count('dialog', QUESTION)).toBe(1);
    await app.page.press('Keep Editing');
    await isKept();
    expect(app.world.ports.history.entries).toEqual(entries);

    await WAYS[way](app);
    await app.page.press('Discard');
    expect([await app.page.count('dialog'), pageOf(app)]).toEqual([0, arrival]);
    await expect(isKept()).rejects.toThrow();
  });

  it('is none once a field is typed back to what it was, and Cancel never asks', async () => {
    const { app } = await WORK['the profile']();
    await app.page.press('Cancel');
    await app.page.press('Edit Profile');
    await app.page.fill('First Name', 'Adaeze');
    await app.page.fill('First Name', aMember().firstName);
    await WAYS['the menu'](app);
    expect([await app.page.count('dialog'), pageOf(app)]).toEqual([0, 'dashboard']);
  });

  it('is still there after a save that failed, and gone after one that succeeded', async () => {
    const { app } = await WORK.Configurations();
    await app.page.press('Save Changes');
    await app.fail('office.saveSettings', OFFLINE);
    await WAYS['the menu'](app);
    await app.page.press('Keep Editing');
    await app.page.press('Save Changes');
    await WAYS['the menu'](app);
    await app.answer('office.saveSettings');
    expect([await app.page.count('dialog'), pageOf(app)]).toEqual([0, 'dashboard']);
  });
});
