/** The ways in which an officer can have an interest in what they decide. Each completes "You" or an officer's name. */
export const INTERESTS = {
  SET_ACCOUNT: 'set the account that it is paid to',
  OWN_ACCOUNT: 'shared the account that it is paid to',
  HELD_LINK: 'could sign in as the member, through a password link or a new email address of the last 30 days',
  GUARANTOR: 'guaranteed the loan that it repays',
} as const;

export type Interest = keyof typeof INTERESTS;

/** How long a change of account, a copied link or an opening balance counts as recent. */
export const RECENT_DAYS = 30;

export const FLAGS = [
  'NEW_ACCOUNT',
  'OTHER_ACCOUNT',
  'CHANGED_ACCOUNT',
  'SHARED_ACCOUNT',
  'OFFICER_ACCOUNT',
  'COPIED_LINK',
  'CHANGED_EMAIL',
  'OPENING_BALANCE',
] as const;
