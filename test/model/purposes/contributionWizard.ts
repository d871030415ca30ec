import { FOUND_SAVED } from '../steps/lostReply';

const RELOADED = 'Review March, and reload the page';
const REPEATED = [
  'The mandate arrives, and March is paid',
  'Type 0.10 as Fund Savings',
  'The server finds the same savings pending',
];

const STEPS = {
  'Pay two months with one proof': [
    'The mandate of ₦20,000 arrives',
    'Press Add Month',
    'Attach a picture',
    'Press Use for Months Without Proof',
    'Press Confirm & Send',
    'Half of the proof goes up',
    'The server accepts the months',
  ],
  'Pay from a wallet': [
    'The mandate arrives, with wallets, a loan and a schedule for April',
    'Choose From Wallet',
    'The server accepts the months',
  ],
  'Be told that a wallet holds too little': [
    'The mandate arrives, with wallets, a loan and a schedule for April',
    'Choose From Wallet',
    'Choose the wallet Sallah',
    'Press Review',
  ],
  'Change from a wallet to a direct payment': [
    'The mandate arrives, with wallets, a loan and a schedule for April',
    'Choose From Wallet',
    'Choose Direct Payment',
  ],
  'Be told that a repayment is more than the debt': [
    'The mandate arrives, with wallets, a loan and a schedule for April',
    'Choose From Wallet',
    'Press Add Installment',
    'Press Add Month',
    'Type 70,000 as the repayment',
    'Press Review',
  ],
  'Fund savings in a month that is paid': [
    'The mandate arrives, and March is paid',
    'Press Review',
    'Attach a picture',
    'Press Review',
    'Type 0.10 as Fund Savings',
    'Press Review',
  ],
  'Correct an amount with three decimals': [
    'The mandate of ₦20,000 arrives',
    'Type 1.005 as Additional Amount',
    'Press Review',
    'Attach a picture',
    'Press Review',
    'Type 5,000.15 as Additional Amount',
  ],
  'Add a month, and remove it': [
    'The mandate of ₦20,000 arrives',
    'Press Add Month',
    "Choose the first month's tab",
    'Press Remove Month',
  ],
  'Have a spreadsheet refused as proof': ['The mandate of ₦20,000 arrives', 'Attach a spreadsheet'],
  'Remove a proof': ['The mandate of ₦20,000 arrives', 'Attach a picture', 'Remove the proof'],
  'Go back from the review': [
    'The mandate of ₦20,000 arrives',
    'Attach a picture',
    'Press Review',
    'Press Back to Edit',
  ],
  'Try again after an upload fails': ['The mandate of ₦20,000 arrives', 'The upload fails', 'Press Try Again'],
  'Retry an upload that is slow': ['The mandate of ₦20,000 arrives', 'Wait 30 seconds while uploading', 'Press Retry'],
  'Retry a payment that is slow': [
    'The mandate of ₦20,000 arrives',
    'Attach a picture',
    'Wait 30 seconds while sending',
    'Press Retry',
  ],
  'Go back to edit after a failure to send': [
    'The mandate of ₦20,000 arrives',
    'Attach a picture',
    'The server refuses without a reason',
    'Press Back to Edit',
  ],
  'Leave after a failure to send': [
    'The mandate of ₦20,000 arrives',
    'Attach a picture',
    'The server refuses without a reason',
    'Close the dialog, and press Discard',
  ],
  'Be told that the server has lost a proof': [
    'The mandate of ₦20,000 arrives',
    'Attach a picture',
    'The server no longer has a proof',
  ],
  'Have a month refused by the server': [
    'The mandate arrives, with wallets, a loan and a schedule for April',
    'Choose From Wallet',
    'The server refuses a month',
  ],
  'Confirm the new total after a change of mandate': [
    'The mandate of ₦20,000 arrives',
    'Attach a picture',
    'A mandate of ₦60,000 was approved meanwhile',
    'The new mandate of ₦60,000 arrives',
    'Press Confirm & Send',
  ],
  'Edit again after a change of mandate': [
    'The mandate of ₦20,000 arrives',
    'Attach a picture',
    'A mandate of ₦60,000 was approved meanwhile',
    'The new mandate of ₦60,000 arrives',
    'Press Back to Edit',
  ],
  'Leave at the new total': [
    'The mandate of ₦20,000 arrives',
    'Attach a picture',
    'A mandate of ₦60,000 was approved meanwhile',
    'The new mandate of ₦60,000 arrives',
    'Close the dialog, and press Discard',
  ],
  'Leave while the new total is fetched': [
    'The mandate of ₦20,000 arrives',
    'Attach a picture',
    'A mandate of ₦60,000 was approved meanwhile',
    'Close the dialog, and press Discard',
  ],
  'Fail to fetch the new total': [
    'The mandate of ₦20,000 arrives',
    'Attach a picture',
    'A mandate of ₦60,000 was approved meanwhile',
    'The new mandate fails to load',
  ],
  'Think of leaving the review, stay, and then leave': [
    'The mandate of ₦20,000 arrives',
    'Attach a picture',
    'Press Review',
    'Close the dialog, and press Keep Editing',
    'Close the dialog, and press Discard',
  ],
  'Discard what was entered': [
    'The mandate of ₦20,000 arrives',
    'Attach a picture',
    'Close the dialog, and press Discard',
  ],
  'Leave with nothing entered': ['The mandate of ₦20,000 arrives', 'Close the dialog'],
  'Leave while it loads': ['Close the dialog'],
  'Find no approved mandate': ['The only mandate was declined', 'Close the dialog'],
  'Load the outstanding months again after a failure': [
    'Press Pay 2 Months on the outstanding January and February',
    'The mandate fails to load',
    'Press Back to Edit',
  ],
  'Leave after a failure to load': ['The mandate fails to load', 'Close the dialog'],
  'Go on without the loans and schedules': ['The mandate arrives, but the loans and schedules fail to load'],
  'Fail to load the wallets': ['The wallets fail to load'],
  'Be asked for the proof of each month': [
    'The mandate of ₦20,000 arrives',
    'Press Add Month',
    'Press Review',
    'Attach a picture',
    'Press Review',
  ],
  'Find the mandate still pending': ['The only mandate is still pending', 'Close the dialog'],
  'Replace a proof that two months share': [
    'The mandate of ₦20,000 arrives',
    'Press Add Month',
    'Attach a picture',
    'Press Use for Months Without Proof',
    'Replace the shared proof',
  ],
  'Find that a payment with no reply was saved': ['The mandate of ₦20,000 arrives', ...FOUND_SAVED],
  'Pay again after no reply, and leave the second answer for later': [
    'The mandate of ₦20,000 arrives',
    'The server says that it was not saved',
    'Press Check Later',
  ],
  'Send the same savings a second time, on purpose': [
    ...REPEATED,
    'Press Send Another',
    'The server accepts the months',
  ],
  'Go back to edit when the same savings are pending': [...REPEATED, 'Press Back to Edit'],
  'Leave when the same savings are pending': [...REPEATED, 'Close the dialog, and press Discard'],
  'Come back to the form after a reload': [
    'Attach a proof for March, and reload the page',
    'The mandate of ₦20,000 arrives',
  ],
  'Come back to the review after a reload, and pay': [
    RELOADED,
    'The mandate of ₦20,000 arrives',
    'The server accepts the months',
  ],
  'Come back to a month that has since been paid': [RELOADED, 'The mandate arrives, and March is paid'],
  'Come back to a new mandate': [RELOADED, 'A mandate of ₦60,000 arrives'],
  'Have the form load by itself once the server answers': ['The mandate fails to load', 'Come back to the tab'],
};

/** A reloaded wizard is the shortest way to most steps, so a purpose that names no start gets the usual one. */
export const PURPOSES = Object.fromEntries(
  Object.entries(STEPS).map(([title, steps]) => [
    title,
    /reload the page|Pay 2 Months/.test(steps[0]) ? steps : ['Press Make Contribution on 15 March 2026', ...steps],
  ]),
);
