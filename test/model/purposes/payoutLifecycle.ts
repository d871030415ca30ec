export const PURPOSES = {
  'Release a payout, and find it on the statement': ["Match the statement's debit"],
  'Send again what the bank refused': ['Correct its account', 'The bank refuses it', 'Release it in another run'],
  'Correct a payout that came back, and reverse it': [
    'Mark it as paid outside a run',
    "Correct the failed payout's account",
    'Reverse its request',
  ],
  'Reverse a payout that failed twice': ['Mark the failed payout as paid', "Reverse the failed payout's request"],
};
