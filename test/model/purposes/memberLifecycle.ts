export const PURPOSES = {
  'Close a membership, and reopen it': ['Confirm Closure', 'Confirm Reopening'],
  'Suspend a member, and lift it': ['Unsuspend'],
  'Close a membership for good': ['Confirm Closure, and delete the account'],
  'Decline a closure': ['Decline Closure'],
  'Decline a reopening': ['Decline Reopening'],
  'Keep a leaver as a debtor, who repays, and owes again after a reversal': [
    'Confirm Closure, and keep them as a debtor',
    "The debtor's last repayment is approved",
    'That repayment is reversed',
  ],
  'Pay the nominees of a member who has died': ['Record a Death', 'Settle and Pay Nominees'],
  'Undo a death that was recorded by mistake, before and after it is confirmed': [
    'Suspend',
    'Record a Death',
    'Undo Death',
    'Request Account Closure',
    'Confirm Death',
    'Undo Death',
  ],
  'Record the death of a debtor, and undo it before and after it is confirmed': [
    'Confirm Closure, and keep them as a debtor',
    'Record a Death',
    'Undo Death',
    'Confirm Death',
    'Undo Death',
  ],
  'Pay the nominees, and erase the member': ['Confirm Death', 'Settle and Pay Nominees, and delete the account'],
};
