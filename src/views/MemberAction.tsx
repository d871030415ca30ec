import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ClosurePreview } from '../contract/closure';
import type { Member } from '../contract/members';
import {
  actionsOpenTo,
  barredFromActing,
  type memberAction,
  type MemberAction as Action,
} from '../machines/memberAction';
import { useViewer, type ViewOf } from './kit/actors';
import { Actions } from './kit/Card';
import { Checkbox } from './kit/Checkbox';
import { Facts, HIGHLIGHT } from './kit/Facts';
import { FormDialog } from './kit/FormDialog';
import { Money } from './kit/Money';
import { Notice } from './kit/Notice';
import { useForm } from './kit/useForm';
import { Warnings } from './kit/Warnings';
import { nameAndCode } from './records/requests';
import { PayoutFlags } from './staff/PayoutReview';

const ACTIONS: Record<Action, { label: string; effect: string; grave?: true }> = {
  suspend: { label: 'Suspend', effect: 'The member can still sign in, but can open only their profile.', grave: true },
  unsuspend: { label: 'Unsuspend', effect: 'The member can use the portal again.' },
  requestClosure: {
    label: 'Request Account Closure',
    effect:
      'No money can be moved until an officer confirms or declines the closure. Only an officer can undo this request.',
    grave: true,
  },
  confirmClosure: {
    label: 'Confirm Closure',
    effect: 'Loans are repaid from the balances, and the rest is paid out.',
    grave: true,
  },
  declineClosure: { label: 'Decline Closure', effect: 'The account stays active.' },
  requestReopening: { label: 'Reopen', effect: 'This makes a request, which an officer then confirms or declines.' },
  confirmReopening: { label: 'Confirm Reopening', effect: 'The account becomes active again, with empty balances.' },
  declineReopening: { label: 'Decline Reopening', effect: 'The account stays closed.', grave: true },
};

/** The steps that the member lifecycle offers this officer now. */
export function MemberActions({ member, onChoose }: { member: Member; onChoose: (action: Action) => void }): ReactNode {
  const barred = barredFromActing(useViewer(), member);
  if (barred) return <Notice tone="info">{barred}</Notice>;
  if (member.deleted) return <Notice tone="info">This account has been permanently deleted.</Notice>;
  return (
    <Actions>
      {actionsOpenTo(member).map((action) => (
        <Button
          key={action}
          variant="outline"
          colorPalette={ACTIONS[action].grave && 'red'}
          onClick={() => onChoose(action)}
        >
          {ACTIONS[action].label}
        </Button>
      ))}
    </Actions>
  );
}

function Payout({ preview }: { preview: ClosurePreview }): ReactNode {
  const { accountInfo: account, obstacles } = preview;
  return (
    <>
      <Facts
        {...HIGHLIGHT}
        facts={{
          Savings: <Money naira={preview.savings} />,
          Investment: <Money naira={preview.investment} />,
          Profit: <Money naira={preview.profit} />,
          Wallets: <Money naira={preview.wallets} />,
          'Loans Repaid': preview.loansRepaid > 0 && (
            <>
              − <Money naira={preview.loansRepaid} />
            </>
          ),
          Payout: <Money naira={preview.payout} textStyle="lg" fontWeight="bold" />,
          'Pay To': account ? `${account.bankName} ${account.accountNumber}` : false,
          'Account Name': account ? account.accountName : false,
        }}
      />
      <PayoutFlags review={preview.review} />
      <Warnings title="What stands in the way" items={obstacles} />
    </>
  );
}

export function MemberAction({ actor }: ViewOf<typeof memberAction>): ReactNode {
  const form = useForm(actor);
  const { subject, data: preview, values } = form.snapshot.context;
  const { label, effect, grave } = ACTIONS[subject.action];
  const { deleteAccount } = values;
  return (
    <FormDialog
      form={form}
      title={label}
      subtitle={nameAndCode(subject.member)}
      submit={deleteAccount ? 'Close and Delete' : label}
      grave={grave}
    >
      <Text>{effect}</Text>
      {preview && <Payout preview={preview} />}
      {subject.action === 'confirmClosure' && (
        <Checkbox
          label="Delete the account permanently"
          checked={deleteAccount}
          onChange={() => actor.send({ type: 'change', values: { deleteAccount: !deleteAccount } })}
        />
      )}
      {deleteAccount && (
        <Notice tone="warning">
          The personal details, files and sign-in are erased, and this cannot be undone. The books stay as they are.
        </Notice>
      )}
    </FormDialog>
  );
}
