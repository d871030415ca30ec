import { describe, expect, it } from 'vitest';
import { adminList } from '../../../src/machines/staff/admins';
import { turnedDownUsers } from '../../../src/machines/staff/approval';
import { auditChoices, auditLog, unsentMessages } from '../../../src/machines/staff/audit';
import { settingsForm } from '../../../src/machines/staff/configuration';
import * as overview from '../../../src/machines/staff/overview';
import { search } from '../../../src/machines/staff/search';
import { OUR_SETTINGS, SETTINGS } from '../../support/office';
import {
  admin,
  inOffice,
  officerWith,
  OFFLINE,
  pageOf,
  refusal,
  secretary,
  superadmin,
  UNREACHABLE,
} from '../../support/samples';
import { settle } from '../../../tools/harness/world';
import { open } from '../harness/configuration';

const CARDS = 'Could not load summary cards.';
const FIVE = { page: 1, per_page: 5 };

describe.for([
  ['usersCard', ['office.summary', 'users'], CARDS],
  ['contributionsCard', ['office.summary', 'contributions'], CARDS],
  ['loansCard', ['office.summary', 'loans'], CARDS],
  ['repaymentsCard', ['office.summary', 'repayments'], CARDS],
  [
    'administrators',
    ['users.page', { page: 1, per_page: 100, role: 'staff' }],
    'Could not load administrator accounts.',
  ],
  ['recentContributions', ['contributions.page', FIVE], 'Could not load recent contributions.'],
  ['recentActivities', ['office.activities', FIVE], 'Could not load recent activities.'],
] as const)("the dashboard's %s", ([name, request, message]) => {
  const panels = { ...overview };

  it('makes its request, and fails on its own', async () => {
    const panel = open(panels[name], inOffice(secretary));
    expect(panel.requests()).toEqual([request]);
    await panel.fail(request[0], OFFLINE);
    expect(panel.context().failure).toEqual({ message, detail: UNREACHABLE });
  });

  it('asks nothing for an officer who may not see it', async () => {
    const panel = open(panels[name], inOffice(officerWith()));
    await settle();
    expect([panel.requests(), panel.context().data]).toEqual([[], null]);
  });
});

it('shows six administrators at most, and a superadmin only to another', async () => {
  const staff = [superadmin, ...Array.from({ length: 7 }, () => secretary)];
  const [mine, theirs] = [admin, superadmin].map((user) => open(overview.administrators, inOffice(user)));
  for (const panel of [mine, theirs]) await panel.answer('users.page', pageOf(staff));
  expect([mine.context().data, theirs.context().data]).toEqual([staff.slice(1, 7), staff.slice(0, 6)]);
});

it('puts pending activities first, and then the newest', async () => {
  const activity = (id: string, requestStatus: string) => ({
    id,
    requestStatus,
    requestedDate: `2026-03-0${id}T09:00:00Z`,
  });
  const panel = open(overview.recentActivities, inOffice(admin));
  await panel.answer(
    'office.activities',
    pageOf([activity('3', 'APPROVED'), activity('1', 'PENDING'), activity('4', 'DECLINED'), activity('2', 'PENDING')]),
  );
  expect(panel.context().data.map(({ id }) => id)).toEqual(['2', '1', '4', '3']);
});

it.for([
  [adminList, ['users.page', { page: 1, per_page: 200, role: 'staff' }], 'Failed to fetch administrators.'],
  [auditLog, ['office.auditLog', { page: 1, per_page: 25 }], 'Failed to fetch the audit log.'],
  [auditChoices, ['office.auditChoices'], 'Could not load the filters.'],
  [unsentMessages, ['office.unsent', { page: 1, per_page: 25 }], 'Failed to fetch the unsent messages.'],
  [
    turnedDownUsers,
    ['access.turnedDown', { page: 1, per_page: 10 }],
    'Failed to fetch the applicants who were turned down.',
  ],
] as const)('list %# makes its request, and says when it fails', async ([machine, request, message]) => {
  const list = open(machine, inOffice(admin));
  expect(list.requests()).toEqual([request]);
  await list.fail(request[0], OFFLINE);
  expect(list.context().failure).toEqual({ message, detail: UNREACHABLE });
});

it('search asks nothing until something is typed', () => {
  const list = open(search, inOffice(admin));
  expect(list.requests()).toEqual([]);
  list.actor.send({ type: 'search.change', search: ' ade ' });
  list.actor.send({ type: 'reload' });
  expect(list.requests()).toEqual([['office.search', 'ade']]);
});

describe('settingsForm', () => {
  async function editing(settings) {
    const form = open(settingsForm, inOffice(superadmin));
    await form.answer('office.settings', settings);
    /** Saves, while the server holds `latest`. */
    const save = (values: object, latest = settings) => form.save(values, 'office.settings', latest);
    return { ...form, save };
  }

  it.for([SETTINGS, OUR_SETTINGS])('sends back the whole of configuration %#, unchanged', async (settings) => {
    const form = await editing(settings);
    await form.save({});
    expect(form.sent('office.saveSettings')).toEqual([[settings]]);
  });

  it('sends numbers as numbers, and only the testimonials that are filled in', async () => {
    const form = await editing(OUR_SETTINGS);
    await form.save({
      'mandateConfig.minimumMandate': '₦2,500.50',
      'cooperative.testimonials.1.name': 'Ada',
      'cooperative.testimonials.1.text': 'Good.',
    });
    expect(form.sent('office.saveSettings')).toMatchObject([
      [{ mandateConfig: { minimumMandate: 2500.5 }, cooperative: { testimonials: [{ name: 'Ada', text: 'Good.' }] } }],
    ]);
    await form.fail('office.saveSettings', refusal(500));
    expect(form.context().problems).toEqual({ form: 'Failed to update configuration.' });
  });

  it("shows a testimonial's fault under it, though the blank one before it would not be sent", async () => {
    const form = await editing(OUR_SETTINGS);
    expect(form.refuses({ 'cooperative.testimonials.1.name': 'Ada' })).toEqual({
      'cooperative.testimonials.1.text': 'Testimonial 2: Their Words is required.',
    });
  });

  it('removes two testimonials, one save at a time', async () => {
    const having = (...names: string[]) => ({
      ...OUR_SETTINGS,
      cooperative: { ...OUR_SETTINGS.cooperative, testimonials: names.map((name) => ({ name, text: 'Good.' })) },
    });
    const clearing = (at: number) => ({
      [`cooperative.testimonials.${at}.name`]: '',
      [`cooperative.testimonials.${at}.text`]: '',
    });
    const form = await editing(having('Ada', 'Bisi'));
    await form.save(clearing(0));
    await form.answer('office.saveSettings');
    await form.answer('office.settings', having('Bisi'));
    await form.save(clearing(0), having('Bisi'));
    expect(form.sent('office.saveSettings')).toEqual([[having('Bisi')], [having()]]);
  });

  it("keeps another officer's change, shows it after saving, and can set its own back again", async () => {
    const withTenor = (tenorOfLoan: number) => ({
      ...SETTINGS,
      loanPolicy: { ...SETTINGS.loanPolicy, tenorOfLoan },
      mandateConfig: { ...SETTINGS.mandateConfig, maximumMandate: 100_000 },
    });
    const form = await editing(SETTINGS);
    await form.save({ 'loanPolicy.tenorOfLoan': '18' }, withTenor(12));
    await form.answer('office.saveSettings');
    await form.answer('office.settings', withTenor(18));
    expect(form.context().values['mandateConfig.maximumMandate']).toBe('100,000');
    await form.save({ 'loanPolicy.tenorOfLoan': '12' }, withTenor(18));
    expect(form.sent('office.saveSettings')).toEqual([[withTenor(18)], [withTenor(12)]]);
  });

  it('says where another officer changed the same setting', async () => {
    const form = await editing(SETTINGS);
    const latest = { ...SETTINGS, loanPolicy: { ...SETTINGS.loanPolicy, tenorOfLoan: 24 } };
    await form.save({ 'loanPolicy.tenorOfLoan': '18' }, latest);
    expect(form.context().problems['loanPolicy.tenorOfLoan']).toContain('changed to “24”');
    expect([form.sent('office.saveSettings'), form.toasts()]).toEqual([[], []]);
  });

  it("sets no bounds of its own, and shows the server's beside the field", async () => {
    const form = await editing(SETTINGS);
    form.submit({ 'loanPolicy.tenorOfLoan': '' });
    expect(form.context().problems).toEqual({ 'loanPolicy.tenorOfLoan': 'Tenor of Loan (Months) must be a number.' });
    await form.save({ 'loanPolicy.tenorOfLoan': '-1' });
    await form.fail('office.saveSettings', refusal(422, 'The tenor cannot be negative.', 'loanPolicy.tenorOfLoan'));
    expect(form.context().problems).toEqual({ 'loanPolicy.tenorOfLoan': 'The tenor cannot be negative.' });
  });

  it('says when it cannot load', async () => {
    const form = open(settingsForm, inOffice(superadmin));
    await form.fail('office.settings', OFFLINE);
    expect(form.context().loadFailure).toEqual({ message: 'Failed to load configuration.', detail: UNREACHABLE });
  });
});
