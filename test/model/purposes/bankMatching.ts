import { FOUND_SAVED } from '../steps/lostReply';

const [SAVED, MATCHED] = ['The server saves it', 'The line is wholly matched by now'];
const [TICK, CLOSE] = ['Tick or untick the payment', 'Close the dialog'];

export const PURPOSES = {
  'Match one line, and skip the next': [SAVED, MATCHED, 'Press Skip'],
  'Give one line to a member, and enter the next as income': [
    'The search finds nothing',
    'Give it to a member',
    SAVED,
    MATCHED,
    'Enter it as income',
    SAVED,
    CLOSE,
  ],
  'Fail to search, and confirm with nothing ticked': ['The search fails', TICK, 'Confirm', CLOSE],
  'Retry a slow match of a line that another officer has used': [
    'Wait 30 seconds',
    'Press Retry',
    'Another officer has used the line',
  ],
  'Give up on a line that will not load': ['The line fails to load', 'Press Retry', 'The line fails to load', CLOSE],
  'Find that a match with no reply was saved': FOUND_SAVED,
  'Match again after no reply, and leave the second answer for later': [
    'The server says that it was not saved',
    'Press Check Later',
  ],
};
