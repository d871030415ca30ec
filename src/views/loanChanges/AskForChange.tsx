import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { CHANGE_KINDS, type ChangeKind } from '../../domain/loanChanges';
import { formatMoney, toKobo } from '../../domain/money';
import { listSome } from '../../domain/text';
import type { loanChange } from '../../machines/loanChanges/ask';
import { kindsOpenTo, TERMS, type TermName } from '../../machines/loanChanges/terms';
import { leftToPayBack } from '../../machines/member/payBack';
import type { ViewOf } from '../kit/actors';
import { Choice } from '../kit/Choice';
import { Dialog } from '../kit/Dialog';
import { AmountField, CodesField, TextField } from '../kit/Field';
import { FormFields, ignoreSecondTap, SubmitButton } from '../kit/Form';
import { Notice } from '../kit/Notice';
import { QuietButton } from '../kit/QuietButton';
import { SelectField } from '../kit/Select';
import { useForm } from '../kit/useForm';
import { nameAndCode } from '../records/requests';
import { BeforeAndAfter } from './BeforeAndAfter';

const EFFECTS: Record<ChangeKind, string> = {
  REPAY_FROM_SAVINGS: 'Free savings pay off the loan, or part of it.',
  RESCHEDULE:
    'What is not yet due is spread over new months. The debt does not grow, and what is overdue stays overdue.',
  TOP_UP: 'More is lent on the same loan, and paid to the bank account on the profile.',
  REPLACE_GUARANTOR: 'The hold moves to another member, once they accept.',
  WRITE_OFF: 'What is owed becomes an expense. The member cannot borrow again until it is paid.',
};

type Props = ViewOf<typeof loanChange>;

function Terms({ actor }: Props): ReactNode {
  const { snapshot, field } = useForm(actor);
  const { env, subject: loan, values } = snapshot.context;
  const { kind } = values;
  const takes = (name: TermName): boolean => TERMS[kind].includes(name);
  const kinds = Object.fromEntries(kindsOpenTo(env, loan).map((each) => [each, CHANGE_KINDS[each]]));
  const guarantors = Object.fromEntries(loan.guarantors.map((each) => [each.membershipCode, nameAndCode(each)]));
  return (
    <>
      <Choice label="Change" options={kinds} {...field('kind')} />
      <Text textStyle="sm" color="fg.muted">
        {EFFECTS[kind]}
      </Text>
      {takes('amount') && (
        <AmountField
          label="Amount"
          hint={`${formatMoney(toKobo(loan.outstandingLoanBalance) || leftToPayBack(loan))} is owed.`}
          {...field('amount')}
        />
      )}
      {takes('months') && (
        <TextField
          label="Months"
          hint="Counted from the approval."
          inputMode="numeric"
          autoComplete="off"
          {...field('months')}
        />
      )}
      {takes('guarantor') && (
        <SelectField label="Guarantor Who Leaves" required options={guarantors} {...field('guarantor')} />
      )}
      {takes('newGuarantors') && (
        <CodesField
          label={kind === 'TOP_UP' ? 'More Guarantors (Optional)' : 'New Guarantor'}
          {...field('newGuarantors')}
        />
      )}
      <TextField label="Reason" autoComplete="off" {...field('reason')} />
    </>
  );
}

export function AskForChange({ actor }: Props): ReactNode {
  const form = useForm(actor);
  const { snapshot, writing } = form;
  const { subject: loan, values, preview } = snapshot.context;
  const isPreviewing = snapshot.matches({ preparing: 'previewing' });
  const shown = snapshot.matches({ preparing: 'editing' }) || isPreviewing ? undefined : preview;
  const footer = (
    <>
      <QuietButton disabled={writing} onClick={() => actor.send({ type: shown ? 'back' : 'close' })}>
        {shown ? 'Back' : 'Cancel'}
      </QuietButton>
      <SubmitButton
        form={form}
        data-autofocus={shown && true}
        onClick={ignoreSecondTap}
        loading={writing || isPreviewing}
      >
        {shown ? 'Ask for This' : 'Preview'}
      </SubmitButton>
    </>
  );
  return (
    <Dialog
      title={shown ? CHANGE_KINDS[values.kind] : 'Change This Loan'}
      subtitle={`${loan.loanReferenceNumber} · ${nameAndCode(loan.loanRequester)}`}
      busy={writing}
      onClose={() => actor.send({ type: 'dismiss' })}
      onSubmit={() => actor.send({ type: 'submit' })}
      footer={footer}
    >
      <FormFields form={form}>
        {shown ? <BeforeAndAfter preview={shown} /> : <Terms actor={actor} />}
        {shown && (
          <Notice tone="info">
            Nothing changes until an officer has approved it.
            {shown.consentOf.length > 0 && ` It first needs the consent of ${listSome(shown.consentOf)}.`}
          </Notice>
        )}
      </FormFields>
    </Dialog>
  );
}
