const [ASKED, RECOVERY, IN] = [
  'The server asks for a code',
  'Press Use a Recovery Code',
  'The server signs the user in',
];

export const PURPOSES = {
  "Sign in with a password and the app's code": [ASKED, IN],
  'Sign in with no second factor, after a wrong password': ['The server refuses the password', IN],
  'Sign in with a recovery code after too many wrong codes': ['The server has had five wrong codes', RECOVERY, IN],
  'Send no code, of either kind': [ASKED, 'Press Verify', RECOVERY, 'Press Verify', 'Press Use the App'],
  'Be refused a code that has been used, of either kind': [
    'The server finds that the code has been used',
    RECOVERY,
    'The server finds that the code has been used',
  ],
  'Go back to Login from either code': ['Press Back to Login', RECOVERY, 'Press Back to Login'],
  'Start again when the password is changed between the steps': [
    'The password has been changed meanwhile',
    RECOVERY,
    'The password has been changed meanwhile',
  ],
  "Retry a slow password and a slow app's code": ['Press Retry', ASKED, 'Press Retry', 'The network fails'],
  'Retry a slow recovery code': [RECOVERY, 'Press Retry', IN],
};
