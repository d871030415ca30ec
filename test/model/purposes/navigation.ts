export const PURPOSES = {
  'Open a page, and see it reload after a save': [
    'Open the application',
    "The session turns out to be an admin's",
    'Go to approval',
    'The page arrives',
    'Something is saved',
  ],
  'Go from the landing page to the sign-in, and sign in': [
    'Open the application',
    "The session turns out to be a visitor's",
    'The page arrives',
    'Go to login',
    'Sign in as a member',
  ],
  'Go back to the page before': [
    'Open the application',
    "The session turns out to be an admin's",
    'Go to contributions',
    'The page arrives',
    "Press the browser's Back button",
  ],
  'Come back to a page that does not exist': [
    'Open the application, last left on "no-such-page"',
    "The session turns out to be an admin's",
  ],
  'Switch to the portal': ['Open the application', "The session turns out to be an admin's", 'Switch to the portal'],
  'Switch to another profile': [
    'Open the application',
    "The session turns out to be a member's",
    'Switch to the second profile',
  ],
  'Sign out': ['Open the application', "The session turns out to be a member's", 'Press Logout'],
  'Retry a page that failed to load': [
    'Open the application',
    "The session turns out to be a member's",
    'The page fails to load',
    'Press Retry',
  ],
  'Open the profile while suspended': [
    'Open the application',
    "The session turns out to be a suspended member's",
    'Go to profile',
    'The server confirms the user, unchanged',
  ],
  'Be suspended while on a page': [
    'Open the application',
    "The session turns out to be a member's",
    'Go to contributions',
    'The server says that the member is suspended',
  ],
  'Be led to set up a required second factor': [
    'Reload Edit User Profile',
    'The session turns out to be that of an admin who lacks a required second factor',
    'The page arrives',
  ],
  'Sign in with no member profile': ['Open the application', "The session turns out to be a user with no profile's"],
  'Reload a page that your role may not open': [
    'Reload Edit User Profile',
    "The session turns out to be a secretary's",
  ],
  'Close a dialog with Back': [
    'Open the application',
    "The session turns out to be an admin's",
    'Go to approval',
    'Open a dialog, and press Back',
  ],
  'Stay on the page when Back is pressed during a write that fails': [
    'Open the application',
    "The session turns out to be an admin's",
    'Go to approval',
    'Press Back during a write, which then fails',
  ],
  'Land on the dashboard from a page that the portal lacks': [
    'Reload Edit User Profile',
    "The session turns out to be a member's",
  ],
};
