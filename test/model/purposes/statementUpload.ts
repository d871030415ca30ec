const [ASKS, REFUSES] = ['The server asks about the order of the dates', 'The server refuses the file'];
const [GO_ON, BACK, CLOSE] = ['Go on', 'Press Back', 'Close the dialog'];

export const PURPOSES = {
  'Add a statement': ['The server stores it'],
  'Answer a question about the dates, and lose the network': [
    ASKS,
    GO_ON,
    'Say that the day comes first',
    GO_ON,
    'The network fails',
    CLOSE,
  ],
  'Go back to name the account, and give up on a refused file': [
    ASKS,
    BACK,
    'Name the account',
    GO_ON,
    REFUSES,
    GO_ON,
    CLOSE,
  ],
  'Find that a statement is stored already': ['Every line is stored already', BACK, CLOSE],
  'Choose a heading row that cannot be read': [
    'Change how the columns are read',
    'Choose row 2 for the headings',
    REFUSES,
    CLOSE,
  ],
};
