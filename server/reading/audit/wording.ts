import { capitalise, inPlainWords } from '../../../src/domain/text';
import { nounOf } from './subjects';

/** `{thing}` is the kind of the record's subject, and `{outcome}` the status that it was given. */
export const ACTIONS: Record<string, string> = {
  'arrears.recover': 'Recovered overdue installments',
  'arrears.warn': 'Warned a borrower of arrears',
  'bank.match': '{outcome} a {thing}, from the bank statement',
  'bank.remove': 'Removed a bank statement',
  'bank.unmatch': 'Undid a match',
  'bank.upload': 'Uploaded a bank statement',
  'batches.decide': '{outcome} a {thing}',
  'batches.upload': 'Uploaded a {thing}',
  'books.lock': 'Locked a month',
  'books.unlock': 'Unlocked a month',
  'configurations.setLoanKind': 'Set a kind of loan',
  'configurations.update': 'Changed the configuration',
  'contributions.decide': '{outcome} a {thing}',
  'contributions.excuse': 'Excused outstanding months',
  'contributions.remind': 'Texted the members who had not paid for last month',
  'contributions.submit': 'Submitted a {thing}',
  'cooperatives.found': 'Set up the cooperative and its first superadmin',
  'corrections.decide': '{outcome} a {thing}',
  'corrections.enter': 'Asked for a manual entry',
  'corrections.reverse': 'Asked for a reversal',
  'corrections.withdraw': 'Withdrew a correction',
  'distributions.post': 'Posted a distribution',
  'goods.close': 'Closed an offer of goods',
  'goods.moveStock': 'Bought, returned or wrote down stock',
  'goods.offer': 'Offered goods on credit',
  'goods.order': 'Ordered goods',
  'guarantors.answer': "Gave a guarantor's answer",
  'guarantors.replace': 'Replaced a guarantor',
  'investments.complete': "Recorded an investment's result",
  'investments.create': 'Added an investment',
  'loanChanges.decide': '{outcome} a {thing}',
  'loanChanges.request': 'Asked for a change to a loan',
  'loans.decide': '{outcome} a {thing}',
  'loans.request': 'Requested a loan',
  'mandates.approve': 'Approved a mandate',
  'mandates.change': '{outcome} a mandate',
  'mandates.create': 'Set a mandate',
  'mandates.takeBack': 'Took back a mandate',
  'members.addProfile': 'Gave a user a further profile',
  'members.confirmDeath': 'Confirmed a death',
  'members.decideClosure': '{outcome} a request to close a membership',
  'members.decideReopening': '{outcome} a request to reopen a membership',
  'members.payFurther': 'Paid out what was left of a closed membership',
  'members.recordDeath': 'Recorded a death',
  'members.requestClosure': 'Asked to close a membership',
  'members.requestReopening': 'Asked to reopen a membership',
  'members.setNominees': "Set a member's nominees",
  'members.suspend': 'Suspended a member',
  'members.undoDeath': 'Undid the record of a death',
  'members.unsuspend': 'Lifted a suspension',
  'members.update': "Edited a member's profile",
  'passwords.change': 'Changed their own password',
  'passwords.copyLink': 'Copied a password link',
  'passwords.copyLinks': 'Downloaded a password link in a sheet',
  'passwords.issueLink': 'Made a password link',
  'passwords.mailLink': 'Mailed a password link',
  'passwords.requestLink': 'Asked for a password link',
  'passwords.reset': 'Set a password through a link',
  'payments.decide': '{outcome} a {thing}',
  'payouts.correct': "Corrected a payout's account",
  'payouts.fail': 'Marked a payout as failed',
  'payouts.pay': 'Marked a payout as paid',
  'payouts.setLayout': 'Set the columns of the bulk-transfer file',
  'payroll.remind': 'Reminded the members who had not paid a month',
  'payroll.send': "Marked a month's sheet as sent to payroll",
  'payroll.withdraw': "Withdrew a month's sheet from payroll",
  'proposals.ask': 'Asked for a second officer',
  'proposals.decide': '{outcome} a {thing}',
  'proposals.withdraw': 'Withdrew a proposal',
  'repayments.decide': '{outcome} a {thing}',
  'repayments.submit': 'Submitted a {thing}',
  'requests.takeBack': 'Took back a {thing}',
  'runs.cancel': 'Cancelled a run of payouts',
  'runs.create': 'Made a run of payouts',
  'runs.release': 'Released a {thing}',
  'schedules.create': 'Planned a contribution',
  'schedules.delete': 'Deleted a schedule',
  'schedules.edit': 'Changed a schedule',
  'schedules.remind': 'Reminded members of the schedules that fell due',
  'secondFactors.clear': 'Cleared a second factor',
  'secondFactors.renewCodes': 'Made new recovery codes',
  'secondFactors.turnOff': 'Turned off their second factor',
  'secondFactors.turnOn': 'Set up their second factor',
  'sheets.remember': 'Set how a layout of sheet is read',
  'signIns.end': 'Ended one of their sign-ins',
  'signIns.endOthers': 'Ended their other sign-ins',
  'users.activate': 'Activated a user',
  'users.changeEmail': "Asked to change a member's email address",
  'users.changeOwnEmail': 'Asked to change their own email address',
  'users.confirmEmail': 'Confirmed a new email address',
  'users.deactivate': 'Deactivated a user',
  'users.grantPermissions': 'Granted permissions',
  'users.grantRoles': 'Granted roles',
  'users.import': 'Imported a member',
  'users.register': 'Registered a user',
  'users.removePermissions': 'Removed permissions',
  'users.removeRoles': 'Removed roles',
  'users.turnDown': 'Turned down an applicant',
  'users.update': 'Edited a user',
  'users.verify': 'Verified a user',
  'wallets.create': 'Opened a wallet',
  'wallets.credit': 'Submitted a wallet deposit',
  'wallets.debit': 'Requested money from a wallet',
  'wallets.decide': '{outcome} a {thing}',
  'withdrawals.decide': '{outcome} a {thing}',
  'withdrawals.request': 'Requested a withdrawal',
};

/** So that a search finds the words that the page shows. `{thing}` and `{outcome}` are in the record itself. */
export const actionsWorded = (word: string): string[] =>
  Object.keys(ACTIONS).filter((action) =>
    ACTIONS[action]
      ?.replace(/\{\w+\}/g, '')
      .toLowerCase()
      .includes(word),
  );

const withArticle = (noun: string): string => `${/^[io]/.test(noun) ? 'an' : 'a'} ${noun}`;

export const describe = (action: string, subjectKind: string | null, status: unknown): string =>
  ACTIONS[action]
    ?.replace('a {thing}', withArticle(nounOf(subjectKind)))
    .replace(
      '{outcome}',
      typeof status === 'string'
        ? capitalise(status.toLowerCase())
        : action === 'bank.match'
          ? 'Entered'
          : action.includes('.decide')
            ? 'Decided'
            : 'Changed',
    ) ?? inPlainWords(action);
