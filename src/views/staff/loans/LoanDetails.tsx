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
import { ProofDialog } from '../../kit/ProofDialog';
import { Tabs } from '../../kit/Tabs';
import { useForm } from '../../kit/useForm';
import { useScreen } from '../../kit/useScreen';
import { nameAndCode } from '../../records/requests';
import { LeftToAnother } from '../Queue';
import { LoanDecision } from './LoanDecision';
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
  const tabs = tabbing.tabs.filter(({ value }) => value !== 'Disbursement' || (loaded ?? subject).accountInfo);
  const actions = loaded && (
    <OpenVerdicts
      size="md"
      screen={actor}
      opens={(verdict) => loanDetails.open('decision', { request: loaded, verdict })}
    />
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
      {dialogs.answer && <GuarantorAnswer actor={dialogs.answer} />}
      {dialogs.replace && <ReplaceGuarantor actor={dialogs.replace} />}
      {dialogs.proof && <ProofDialog actor={dialogs.proof} />}
    </>
  );
}
