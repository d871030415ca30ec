export const PURPOSES = {
  'Sign in, work and sign out': [
    'Open the application for the first time',
    'Sign in as a member with two profiles',
    'Open a page',
    'The server confirms the user again',
    'Press Logout',
  ],
  'Come back to the profile last used': [
    'Open it as a member who last used her second profile',
    'The server confirms the user',
  ],
  'Switch between the back office and the portal': [
    'Open the application for the first time',
    'Sign in as an officer who is also a member',
    'Switch between the back office and the portal',
  ],
  'Lose the profile that you switched to': [
    'Open the application for the first time',
    'Sign in as a member with two profiles',
    'Switch to the second profile',
    'The server says that the second profile is gone',
  ],
  'Stay signed in through a change of password': [
    'Open the application for the first time',
    'Sign in as a member with two profiles',
    'Change the password',
  ],
  'Stay signed in through a change of password in another tab': [
    'Open the application for the first time',
    'Sign in as a member with two profiles',
    'Change the password in another tab',
    'The server confirms the user again',
  ],
  'Be signed out by Logout in another tab': [
    'Open the application for the first time',
    'Sign in as a member with two profiles',
    'Press Logout in another tab',
  ],
  'Be signed out by another tab while this one is still opening': [
    'Open it as a member who last used her second profile',
    'Press Logout in another tab',
  ],
  "Follow a reset link on someone else's phone, and sign in there": [
    'Follow a reset link on a phone where a member is signed in',
    'Sign in as an officer who is also a member',
  ],
  'Stay signed in when the network drops': [
    'Open the application for the first time',
    'Sign in as a member with two profiles',
    'The network drops',
  ],
  'Be signed out by a refused call': [
    'Open the application for the first time',
    'Sign in as a member with two profiles',
    'A call comes back 401',
  ],
  'Be signed out by a call after the token has expired': [
    'Open it with an expired token',
    'Sign in as a member with two profiles',
    'Twelve hours later, a call comes back 401',
  ],
  'Be signed out on opening a page after the token has expired': [
    'Open it with a damaged token',
    'Sign in as a member with two profiles',
    'Twelve hours later, open a page',
  ],
  'Be signed out once the user is gone': [
    'Open it with a token but no user id',
    'Sign in as a member with two profiles',
    'The server no longer has the user',
  ],
  'Come back with a token that the server refuses': [
    'Open it as a member whose last profile is no longer hers',
    'The server refuses the stored token',
  ],
  'Come back as a user whom the server does not send': [
    'Open it as an officer who last used the portal',
    'The server sends no user',
  ],
  'Come back while the server is out of reach': [
    'Open it as a member who last used her second profile',
    'The server cannot be reached',
    'Press Retry',
    'The server confirms the user',
  ],
  'Be signed out by another tab while the server is out of reach': [
    'Open it as a member who last used her second profile',
    'The server cannot be reached',
    'Press Logout in another tab',
  ],
  'Come back to a refusal of another kind': [
    'Open it as a member who last used her second profile',
    'The server refuses for another reason',
  ],
  'Open the portal with no network': [
    'Open it as a member who has used it on this phone before',
    'The server cannot be reached',
  ],
};
