import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Member } from '../contract/members';
import {
  actionsOpenTo,
  asksAboutDebt,
  asksAboutDeleting,
  barredFromActing,
  obstaclesIn,
  reasonsFor,
  recordedByViewer,
  type memberAction,
  type MemberAction as Action,
} from '../machines/memberAction';
import { useViewer, type ViewOf } from './kit/actors';
import { Actions } from './kit/Card';
import { Checkbox } from './kit/Checkbox';
import { Facts } from './kit/Facts';
import { TextField } from './kit/Field';
import { FormDialog } from './kit/FormDialog';
import { Notice } from './kit/Notice';
import { SelectField } from './kit/Select';
import { useForm } from './kit/useForm';
import { leavingFacts } from './leaving/Death';
import { Obstacles, Settlement } from './leaving/Settlement';
import { nameAndCode, wordsFor } from './records/requests';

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
  confirmDeath: {
    label: 'Confirm Death',
    effect: 'Check the document first. The sign-in and all messages stop. No money moves yet.',
    grave: true,
  },
  undoDeath: {
    label: 'Undo Death',
    effect: 'For a death that was recorded by mistake. The membership is open and active again.',
  },
  payFurther: {
    label: 'Pay Out What Is Left',
    effect: 'Any debt is settled first, and the rest becomes a further payout.',
  },
};

const SETTLING = {
  label: 'Settle and Pay Nominees',
  effect: 'Debts are settled first, and the rest becomes one payout for each nominee. This cannot be undone.',
  grave: true,
} as const;

const wordsOf = (member: Member, action: Action): (typeof ACTIONS)[Action] =>
  action === 'confirmClosure' && member.leaving?.death ? SETTLING : ACTIONS[action];

/** The steps that the member lifecycle offers this officer now. */
export function MemberActions({ member, onChoose }: { member: Member; onChoose: (action: Action) => void }): ReactNode {
  const viewer = useViewer();
  const barred = barredFromActing(viewer, member);
  if (barred) return <Notice tone="info">{barred}</Notice>;
  const isOwnRecord = recordedByViewer(viewer, member);
  const actions = actionsOpenTo(member).filter((action) => !(isOwnRecord && action === 'confirmDeath'));
  return (
    <>
      {member.deleted && <Notice tone="info">This account has been permanently deleted.</Notice>}
      {isOwnRecord && <Notice tone="info">You recorded this death, so another officer must confirm it.</Notice>}
      <Actions>
        {actions.map((action) => (
          <Button
            key={action}
            variant="outline"
            colorPalette={ACTIONS[action].grave && 'red'}
            onClick={() => onChoose(action)}
          >
            {wordsOf(member, action).label}
          </Button>
        ))}
      </Actions>
    </>
  );
}

export function MemberAction({ actor }: ViewOf<typeof memberAction>): ReactNode {
  const form = useForm(actor);
  const { context } = form.snapshot;
  const {
    subject: { member, action },
    data: preview,
    values,
  } = context;
  const { label, effect, grave } = wordsOf(member, action);
  const [{ deleteAccount }, reasons] = [values, reasonsFor(context)];
  const choice = (name: 'deleteAccount' | 'asDebtor', text: string): ReactNode => (
    <Checkbox
      label={text}
      checked={values[name]}
      onChange={() => actor.send({ type: 'change', values: { [name]: !values[name] } })}
    />
  );
  return (
    <FormDialog
      form={form}
      title={label}
      subtitle={nameAndCode(member)}
      submit={deleteAccount ? 'Close and Delete' : label}
      grave={grave}
    >
      <Text>{effect}</Text>
      {reasons.length > 0 && (
        <SelectField label="Reason for Leaving" options={wordsFor(reasons)} {...form.field('reason')} />
      )}
      {values.reason && (
        <TextField
          label="Day of Leaving"
          type="date"
          hint="From its month on, no contribution is asked for. Without it, today."
          {...form.field('date')}
        />
      )}
      {action === 'confirmDeath' && <Facts facts={{ ...leavingFacts(member) }} />}
      {preview && <Settlement preview={preview} />}
      {preview && <Obstacles obstacles={obstaclesIn(context)} remedies={preview.remedies} />}
      {asksAboutDebt(context) && choice('asDebtor', 'Set off the balances, and keep them as a debtor')}
      {asksAboutDeleting(context) && choice('deleteAccount', 'Delete the account permanently')}
      {deleteAccount && (
        <Notice tone="warning">
          The personal details, files and sign-in are erased, and this cannot be undone. The books stay as they are.
        </Notice>
      )}
    </FormDialog>
  );
}
