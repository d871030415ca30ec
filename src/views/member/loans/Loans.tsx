import type { ReactNode } from 'react';
import type { Guarantee } from '../../../contract/loans';
import type { Consent } from '../../../domain/loans';
import { holdWarning, memberLoans } from '../../../machines/member/loans';
import { GuarantorAnswer } from '../../GuarantorAnswer';
import { useViewer, type ViewOf } from '../../kit/actors';
import { Cards } from '../../kit/Card';
import { List } from '../../kit/List';
import { Empty, Loaded } from '../../kit/Loaded';
import { Page } from '../../kit/Page';
import { ProofDialog } from '../../kit/ProofDialog';
import { Tabs } from '../../kit/Tabs';
import { useScreen } from '../../kit/useScreen';
import { AskForChange } from '../../loanChanges/AskForChange';
import { NewRequestButton } from '../MemberButton';
import { TakeBack } from '../TakeBack';
import { GuaranteeCard } from './GuaranteeCard';
import { LoanCard } from './LoanCard';
import { LoanForm } from './LoanForm';
import { PayBack } from './PayBack';
import { RepaymentForm } from './RepaymentForm';

export default function Loans({ actor }: ViewOf<typeof memberLoans>): ReactNode {
  const { env, parts, dialogs, tab, tabbing } = useScreen(actor);
  const guarantor = useViewer().member?.membershipCode ?? '';
  const answer = (guarantee: Guarantee, status: Consent): void => {
    const { loanReferenceNumber } = guarantee;
    const warning = holdWarning(env, guarantee);
    actor.send(
      memberLoans.open('answer', { loanReferenceNumber, guarantor, status, warning, changeId: guarantee.change?.id }),
    );
  };
  const request = (
    <NewRequestButton screen={actor} opens={(member) => memberLoans.open('request', { member })}>
      Request New Loan
    </NewRequestButton>
  );
  return (
    <Page title="Loans" subtitle="You repay exactly what you borrow." action={request}>
      <Tabs label="Loans" {...tabbing}>
        {tab === 'My Loans' && (
          <List actor={parts.loans} empty="You have no loan history.">
            {(loans) => (
              <Cards>
                {loans.map((loan) => (
                  <LoanCard key={loan.id} actor={actor} loan={loan} />
                ))}
              </Cards>
            )}
          </List>
        )}
        {tab === 'Guarantees' && (
          <Loaded actor={parts.guarantees}>
            {(guarantees) =>
              guarantees.length === 0 ? (
                <Empty text="No one has asked you to guarantee a loan." />
              ) : (
                <Cards>
                  {guarantees.map((each) => (
                    <GuaranteeCard
                      key={each.id}
                      guarantee={each}
                      warning={holdWarning(env, each)}
                      onAnswer={(status) => answer(each, status)}
                    />
                  ))}
                </Cards>
              )
            }
          </Loaded>
        )}
      </Tabs>
      {dialogs.request && <LoanForm actor={dialogs.request} />}
      {dialogs.repay && <RepaymentForm actor={dialogs.repay} />}
      {dialogs.change && <AskForChange actor={dialogs.change} />}
      {dialogs.payBack && <PayBack actor={dialogs.payBack} />}
      {dialogs.answer && <GuarantorAnswer actor={dialogs.answer} />}
      {dialogs.takeBack && <TakeBack actor={dialogs.takeBack} />}
      {dialogs.proof && <ProofDialog actor={dialogs.proof} />}
    </Page>
  );
}
