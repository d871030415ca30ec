/** By workflow: the specification's texts that it can show. Its default plan must show each. */
export const SPECIFIED: Record<string, string[]> = {
  session: [
    'Invalid session. Please log in again.',
    'Your session has expired. Please log in again.',
    'An invalid token was detected. Please log in again.',
    'Could not verify your session.',
  ],
  connection: [],
  lostWrite: [],
  signIn: ['Invalid username or password.'],
  navigation: [
    'Your account is currently suspended. Most actions are disabled. Please contact an administrator for assistance.',
    'No membership profiles found for this user.',
    'You do not have permission to view this page.',
  ],
  loanDecision: ['Approved amount must be greater than zero.', 'Failed to approve loan.', 'Failed to decline loan.'],
  withdrawalDecision: [
    'Approved amount must be greater than zero.',
    'Failed to approve withdrawal request.',
    'Failed to decline withdrawal request.',
  ],
  loanChange: [],
  // Its messages belong to the form that sends each step.
  memberLifecycle: [],
  contributionWizard: [
    'Could not load necessary data for contributions.',
    'Proof of payment is required for Month 2.',
    'Image failed to upload. Please try again.',
    'An error occurred during submission.',
  ],
  bulkUpload: [
    'File parsed! Please review the 2 valid records below.',
    'Contributions have been submitted successfully!',
    'Row removed from preview.',
    'File upload failed.',
    'Could not download the template file.',
    'No valid records were found in the uploaded file.',
    'There are no valid records to submit.',
    'An error occurred during final submission.',
  ],
  statementUpload: [],
  bankMatching: [],
  payoutLifecycle: [],
  desk: [],
};
