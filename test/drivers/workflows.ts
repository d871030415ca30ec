import { bankMatchingDriver } from './bankMatching';
import { bulkUploadDriver } from './bulkUpload';
import { connectionDriver } from './connection';
import { wizardDriver } from './contributionWizard';
import { loanDecisionDriver, withdrawalDecisionDriver } from './decisions';
import { deskDriver } from './desk';
import { loanChangeDriver } from './loanChange';
import { lostWriteDriver } from './lostWrite';
import { memberLifecycleDriver } from './memberLifecycle';
import { navigationDriver } from './navigation';
import { payoutLifecycleDriver } from './payoutLifecycle';
import { sessionDriver } from './session';
import { signInDriver } from './signIn';
import { statementUploadDriver } from './statementUpload';

/** The workflows whose paths are walked on screen, in jsdom and in a browser. */
export const DRIVERS = [
  signInDriver,
  sessionDriver,
  connectionDriver,
  lostWriteDriver,
  navigationDriver,
  loanDecisionDriver,
  withdrawalDecisionDriver,
  loanChangeDriver,
  memberLifecycleDriver,
  wizardDriver,
  bulkUploadDriver,
  statementUploadDriver,
  bankMatchingDriver,
  payoutLifecycleDriver,
  deskDriver,
];
