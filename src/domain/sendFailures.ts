/** Why a mail or a text did not go out, as an officer is told. */
export const SEND_FAILURES = {
  ADDRESS_REFUSED: 'The mail server refused this address for good. Check its spelling.',
  MAIL_REFUSED: 'The mail server refused this mail for good.',
  MAIL_DEFERRED: 'The mail server put this mail off until later.',
  MAIL_SIGN_IN: 'The mail server did not accept the username and password in SMTP_URL.',
  NO_TLS: 'The connection to the mail server could not be encrypted, so nothing was sent over it.',
  LINK_EXPIRED: 'Its link expired before the mail could be sent. A new link is needed.',
  NO_BALANCE: 'The Termii account has no balance. Top it up.',
  NO_ROUTE: 'The dnd route is not set up on the Termii account. Ask Termii to activate it.',
  SENDER_ID: 'Termii does not know the sender id. Register it, or correct TERMII_SENDER_ID.',
  TERMII_ACCOUNT: 'Termii did not accept the API key, or the account is not active.',
  TEXT_REFUSED: 'Termii refused this text.',
  UNCONFIRMED: 'Termii did not confirm this text, so it may or may not have gone out.',
  UNREACHABLE: 'The service that sends it could not be reached.',
  OTHER: 'It could not be sent. The server’s log says more.',
} as const;

export type SendFailure = keyof typeof SEND_FAILURES;
