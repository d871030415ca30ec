import { FOUND_SAVED } from '../steps/lostReply';

const [PREVIEW, OBJECTS, TAKEN] = ['Press Preview', 'The server objects', 'The server takes the request'];

export const PURPOSES = {
  'Repay a loan from savings': ['Ask to repay 60,000 from savings', TAKEN],
  'Look at a top-up, go back, and reschedule after a failure and a wait': [
    'Ask for 30,000 more, over 12 months',
    'Press Back',
    'Ask for 24 months',
    'The server refuses without a reason',
    'Press Retry',
    TAKEN,
  ],
  'Have each wrong term refused, then replace a guarantor': [
    PREVIEW,
    'Ask for 0 months',
    PREVIEW,
    'Ask to repay a kobo more than is owed',
    OBJECTS,
    'Name two members in place of one guarantor',
    PREVIEW,
    'Name another member as the guarantor',
    TAKEN,
  ],
  'Give up on a write-off while more can be recovered': [
    "Press Change This Loan in a member's Loan Details",
    'Ask for a write-off',
    'The preview cannot be fetched',
    OBJECTS,
    'Press Cancel',
  ],
  'Find that a request with no reply was saved': FOUND_SAVED,
  'Ask again after no reply, and leave the second answer for later': [
    'The server says that it was not saved',
    'Press Check Later',
  ],
  'Keep what was typed, and then discard it': [
    'The preview arrives',
    'Close the dialog, and press Keep Editing',
    'Close the dialog, and press Discard',
  ],
  'Close the dialog with nothing typed': ['Close the dialog'],
};
