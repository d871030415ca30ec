export const PURPOSES = {
  'Close a membership, and reopen it': ['Confirm Closure', 'Confirm Reopening'],
  'Suspend a member, and lift it': ['Unsuspend'],
  'Close a membership for good': ['Confirm Closure, and delete the account'],
  'Decline a closure': ['Decline Closure'],
  'Decline a reopening': ['Decline Reopening'],
};
