import type { Facts } from '../../tools/harness/model';
import { model } from '../model/models/payoutLifecycle';
import { has } from './common';
import type { Driver } from './drive';
import type { Stage } from './stage';

const BUTTONS = ['Mark Paid', 'Mark Failed', 'Correct Account'];
const SHOWN = {
  DUE: ['Due', 'Mark Paid', 'Correct Account'],
  SENT: ['Sent', 'Mark Paid', 'Mark Failed'],
  PAID: ['Paid', 'Mark Failed'],
  FAILED: ['Failed', 'Mark Paid', 'Correct Account'],
  CANCELLED: ['Cancelled'],
};

/** Reads the list again, with every status in it. */
async function listAll({ page }: Stage): Promise<void> {
  await page.choose('Status', 'PAID');
  await page.choose('Status', '');
}

const fills =
  (button: string, label: string, text: string, submit: string, call: string) =>
  async ({ page, answer }: Stage): Promise<void> => {
    await page.press(new RegExp(`^${button} `));
    await page.fill(label, text);
    await page.press(submit);
    await answer(call);
  };
const pay = fills('Mark Paid', 'Reference', 'Cheque 104', 'Mark as Paid', 'payouts.pay');
const fail = fills('Mark Failed', 'Reason', 'Account dormant', 'Mark as Failed', 'payouts.fail');
const correct = fills('Correct Account', 'Account Number', '3000000022', 'Save Account', 'payouts.correct');

async function release(stage: Stage): Promise<void> {
  const { page, answer, eventually } = stage;
  await page.press('Runs', 'tab');
  await page.press(/^Review /);
  await eventually(() => page.shows('Cash in the Bank'));
  await page.press('Release');
  await answer('payouts.release');
  await page.press('Payouts', 'tab');
  await listAll(stage);
}

/** A scene makes each run, matches the debit and reverses the request, as another officer. */
export const payoutLifecycleDriver: Driver<Facts> = {
  model,
  begin: listAll,
  actions: {
    'Release its run': release,
    'Release it in another run': release,
    'Mark it as paid outside a run': pay,
    'Mark the failed payout as paid': pay,
    'The bank refuses it': fail,
    'The bank sends it back': fail,
    'Correct its account': correct,
    "Correct the failed payout's account": correct,
    "Match the statement's debit": listAll,
    'Reverse its request': listAll,
    "Reverse the failed payout's request": listAll,
  },
  async verify({ page }, { facts, result }) {
    const [status, ...offered] = SHOWN[facts.state as string];
    await has(page, 0, 'dialog');
    await has(page, 1, 'cell', new RegExp(`^${status}`));
    for (const button of BUTTONS)
      await has(page, Number(offered.includes(button)), 'button', new RegExp(`^${button} `));
    if (result.includes('new account')) await page.shows('3000000022');
  },
};
