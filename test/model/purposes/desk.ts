const TWO = 'Two payments await the officer';

export const PURPOSES = {
  'Approve by one key, and decline the next': [
    TWO,
    'Press A',
    'The server records the decision',
    'Press D',
    'Confirm, and the server records it',
  ],
  'Decide nothing, and open the page of a payment': [
    TWO,
    'Press D',
    'Go back from the confirmation',
    'Press L',
    'Press S',
    'Press O',
  ],
  'Pass over what another officer decides meanwhile': [
    TWO,
    'Start from the top',
    'Another officer has decided the first',
    'Press S',
    'Another officer has decided both',
    'Press L',
  ],
  'Retry when the desk fails to load': ['Press Retry', TWO],
};
