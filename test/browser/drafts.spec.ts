import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { readKept } from './support/kept';
import { ADA, DRAFTED } from './support/moneyForms';
import { DESK, personAt, PHONE, proof } from './support/person';

const RESUMED = 'Here is what you had entered before.';
const SENT = 'Contribution submitted successfully for review!';
const WITHDRAWAL = DRAFTED['withdrawal request'];

async function reload({ page }) {
  await page.evaluate(readKept);
  await page.reload();
}

test('the wizard is reloaded at every step, and pays two months once', async ({ furnished }) => {
  const member = await furnished(ADA, PHONE);
  const { page } = member;
  const before = member.count('contributions');
  const uploads = [];
  page.on('response', (reply) => reply.url().endsWith('/uploads/image') && uploads.push(reply.status()));
  await member.goTo('Contributions');

  await member.press('Make Contribution');
  await expect(member.field('Contribution Date')).toBeVisible();
  await reload(member);
  await member.sees(RESUMED);

  await member.fill({ 'Contribution Date': '2025-07-10', 'Additional Amount': '250.50' });
  await member.field('Proof of Payment').setInputFiles(await proof(member, 'both.png'));
  await member.press('Add Month');
  await reload(member);
  await expect(member.field('Contribution Date')).toHaveValue('2025-08-10');

  await member.tab('Jul 2025');
  await expect(member.field('Additional Amount')).toHaveValue('250.50');
  await member.press('Use for Months Without Proof');
  await member.press('Review');
  await reload(member);
  await member.reads({ Total: '₦40,250.50' }, member.dialog);

  const held = (address) => new Promise((resolve) => void page.route(address, resolve, { times: 1 }));
  await Promise.all([held('**/uploads/image'), member.press('Confirm & Send')]);
  await reload(member);

  await Promise.all([held('**/v1/contributions'), member.press('Confirm & Send')]);
  await reload(member);
  await member.sees('Your contribution was not saved.');
  await member.press('Continue');

  await member.confirm('Confirm & Send', SENT);
  expect([member.count('contributions') - before, uploads]).toEqual([2, [201]]);
  expect(member.count('(select distinct proof_file_id from contributions where proof_file_id is not null)')).toBe(1);
  await expect.poll(async () => (await page.evaluate(readKept)).filter((name) => /draft|write/.test(name))).toEqual([]);
});

for (const who of new Set(Object.values(DRAFTED).map((form) => form.who))) {
  test(`each money form of ${who[0]} comes back after a reload, and not after Cancel`, async ({ furnished }) => {
    const person = await furnished(who, who === ADA ? PHONE : DESK);
    for (const form of Object.values(DRAFTED).filter((each) => each.who === who)) {
      await person.goTo(form.page);
      await form.fill(person, 2);
      await reload(person);
      for (const [label, value] of Object.entries(form.typed(2))) await expect(person.field(label)).toHaveValue(value);
      if (form.file) await person.sees('transfer.png');
      await person.press('Cancel');
      expect((await person.page.evaluate(readKept)).filter((name) => name.includes('draft'))).toEqual([]);
    }
  });
}

test('a draft that two tabs send is recorded once', async ({ furnished }) => {
  const member = await furnished(ADA, PHONE);
  await member.goTo('Withdrawals');
  await WITHDRAWAL.fill(member, 1);
  await member.page.evaluate(readKept);
  const other = personAt(await member.page.context().newPage());
  await other.page.goto(member.page.url());
  await other.sees(RESUMED);
  for (const tab of [member, other]) await tab.confirm(WITHDRAWAL.send, WITHDRAWAL.done);
  expect(member.count('withdrawals')).toBe(5);
});

/** Runs in the page. */
function spoilEverythingKept() {
  const opening = indexedDB.open('amana');
  opening.onsuccess = () => {
    const cursor = opening.result.transaction('kept', 'readwrite').objectStore('kept').openCursor();
    cursor.onsuccess = () => {
      cursor.result?.update({ format: 0, value: 'of an older release' });
      cursor.result?.continue();
    };
  };
}

test('a draft of another format is ignored, and storage that is full or off stops nothing', async ({ furnished }) => {
  const member = await furnished(ADA, PHONE);
  const { page } = member;
  await member.goTo('Withdrawals');
  await WITHDRAWAL.fill(member, 1);
  await page.evaluate(spoilEverythingKept);
  await reload(member);
  await member.sees('WDR1-000001');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  const faults = [
    () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    },
    () => Object.defineProperty(window, 'indexedDB', { value: undefined }),
  ];
  for (const [index, fault] of faults.entries()) {
    await page.addInitScript(fault);
    await page.reload();
    await WITHDRAWAL.fill(member, index + 2);
    await member.confirm(WITHDRAWAL.send, WITHDRAWAL.done);
  }
  expect(member.count('withdrawals')).toBe(6);
});
