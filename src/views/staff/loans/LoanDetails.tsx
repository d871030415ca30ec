import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { decidableLoan } from '../../../machines/staff/loanDecision';
import { loanDetails, type replaceGuarantor } from '../../../machines/staff/loans';
import { GuarantorAnswer } from '../../GuarantorAnswer';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { OpenVerdicts } from '../../kit/DecisionDialog';
import { DetailsDialog } from '../../kit/DetailsDialog';
import { TextField, VERBATIM } from '../../kit/Field';
import { FormDialog } from '../../kit/FormDialog';
import { Loaded } from '../../kit/Loaded';
import { OpenButton } from '../../kit/OpenButton';
import { ProofDialog } from '../../kit/ProofDialog';
import { Tabs } from '../../kit/Tabs';
import { useForm } from '../../kit/useForm';
import { useScreen } from '../../kit/useScreen';
import { AskForChange } from '../../loanChanges/AskForChange';
import { ChangeDecision } from '../../loanChanges/ChangeDecision';
import { PayBack } from '../../member/loans/PayBack';
import { nameAndCode } from '../../records/requests';
import { LeftToAnother } from '../Queue';
import { approvalOf, LoanDecision } from './LoanDecision';
import { LoanTab } from './LoanTab';

function ReplaceGuarantor({ actor }: ViewOf<typeof replaceGuarantor>): ReactNode {
  const form = useForm(actor);
  return (
    <FormDialog
      form={form}
      title="Replace Guarantor"
      subtitle={`In place of ${form.snapshot.context.subject.guarantor}`}
      submit="Replace"
    >
      <TextField label="Membership Code" autoComplete="off" {...VERBATIM} {...form.field('membershipCode')} />
    </FormDialog>
  );
}

export function LoanDetails({ actor }: ViewOf<typeof loanDetails>): ReactNode {
  const { subject, parts, dialogs, tabbing } = useScreen(actor);
  const loaded = useSnapshot(parts.loan).context.data;
  const { accountInfo, changeCount } = loaded ?? subject;
  const tabs = tabbing.tabs.filter(
    ({ value }) => (value !== 'Disbursement' || accountInfo) && (value !== 'Changes' || changeCount),
  );
  const actions = loaded && (
    <>
      <OpenButton quiet screen={actor} opens={loanDetails.open('change', loaded)}>
        Change This Loan
      </OpenButton>
      <OpenButton quiet screen={actor} opens={loanDetails.open('payBack', loaded)}>
        Pay Back
      </OpenButton>
      <OpenVerdicts
        size="md"
        screen={actor}
        approve={approvalOf(loaded)}
        opens={(verdict) => loanDetails.open('decision', { request: loaded, verdict })}
      />
    </>
  );
  return (
    <>
      <DetailsDialog
        actor={actor}
        title="Loan Details"
        subtitle={`${subject.loanReferenceNumber} · ${nameAndCode(subject.loanRequester)}`}
        actions={actions}
      >
        <Tabs label="Loan details" {...tabbing} tabs={tabs}>
          <Loaded actor={parts.loan}>
            {(loan) => (
              <Stack gap="3">
                <LoanTab actor={actor} loan={loan} />
                <LeftToAnother request={decidableLoan(loan)} />
              </Stack>
            )}
          </Loaded>
        </Tabs>
      </DetailsDialog>
      {dialogs.decision && <LoanDecision actor={dialogs.decision} />}
      {dialogs.change && <AskForChange actor={dialogs.change} />}
      {dialogs.changeDecision && <ChangeDecision actor={dialogs.changeDecision} />}
      {dialogs.payBack && <PayBack actor={dialogs.payBack} />}
      {dialogs.answer && <GuarantorAnswer actor={dialogs.answer} />}
      {dialogs.replace && <ReplaceGuarantor actor={dialogs.replace} />}
      {dialogs.proof && <ProofDialog actor={dialogs.proof} />}
    </>
  );
}
