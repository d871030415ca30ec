import { Button, Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Member } from '../../contract/members';
import { formatDay } from '../../domain/days';
import { opensWarning } from '../../domain/mandates';
import { capitalise } from '../../domain/text';
import { fundsOf } from '../../machines/member/figures';
import { showsStatements } from '../../machines/receipt';
import { memberDetails } from '../../machines/staff/members';
import { useNavigate, useSnapshot, type ViewOf } from '../kit/actors';
import { Actions } from '../kit/Card';
import { DecisionDialog, OpenVerdicts } from '../kit/DecisionDialog';
import { DetailsDialog } from '../kit/DetailsDialog';
import { Facts, yesOrNo } from '../kit/Facts';
import { List } from '../kit/List';
import { Loaded } from '../kit/Loaded';
import { Money } from '../kit/Money';
import { Notice } from '../kit/Notice';
import { OpenButton } from '../kit/OpenButton';
import { QuietButton } from '../kit/QuietButton';
import { Tabs } from '../kit/Tabs';
import { useOffer, useScreen } from '../kit/useScreen';
import { DeathForm, leavingFacts } from '../leaving/Death';
import { Nominees, NomineesForm } from '../leaving/Nominees';
import { LoanForm } from '../member/loans/LoanForm';
import { RepaymentForm } from '../member/loans/RepaymentForm';
import { MandateForm } from '../member/MandateForm';
import { WithdrawalForm } from '../member/WithdrawalForm';
import { ContributionWizard } from '../member/wizard/ContributionWizard';
import { MemberAction, MemberActions } from '../MemberAction';
import { MandateCard } from '../records/MandateCard';
import { balanceFacts, contactFacts, MemberStatus } from '../records/people';
import { AccountInfo, NextOfKin, workFacts } from '../records/profile';
import { nameAndCode } from '../records/requests';
import { EditEmployment } from './EditEmployment';
import { EditMemberDetails } from './EditMemberDetails';
import { ExcuseMonths } from './ExcuseMonths';
import { PaperWallets } from './PaperWallets';

const PAPER_FORMS = ['mandate', 'contribution', 'repayment', 'loan', 'withdrawal', 'wallet'] as const;

function Summary({ actor, member }: ViewOf<typeof memberDetails> & { member: Member }): ReactNode {
  const offer = useOffer(actor);
  const forms = PAPER_FORMS.filter((name) => offer(memberDetails.open(name, { member })));
  return (
    <Stack gap="3">
      <Grid templateColumns={{ md: '5fr 4fr' }} columnGap="8">
        <Facts
          facts={{
            Status: <MemberStatus member={member} />,
            ...contactFacts(member),
            ...workFacts(member),
            Joined: formatDay(member.joinDate),
            'Can Invest': yesOrNo(member.canInvest),
          }}
        />
        <Facts
          facts={{
            ...balanceFacts(member),
            'Uncleared Balance': <Money naira={member.unClearedBalance} />,
            'Owed on Loans': member.hasOutstandingLoan && <Money naira={member.outstandingLoanBalance} />,
            'Written Off, Not Yet Paid': Boolean(member.writtenOffLeft) && <Money naira={member.writtenOffLeft} />,
            'Available Savings': <Money kobo={fundsOf(member).availableSavings} />,
          }}
        />
      </Grid>
      {forms.length > 0 && (
        <Stack role="group" aria-label="Enter a paper form" gap="2">
          <Text fontWeight="semibold">Enter a paper form</Text>
          <Actions>
            {forms.map((name) => (
              <Button key={name} variant="outline" onClick={() => actor.send(memberDetails.open(name, { member }))}>
                {capitalise(name)}
              </Button>
            ))}
          </Actions>
        </Stack>
      )}
    </Stack>
  );
}

function Lifecycle({ actor, member }: ViewOf<typeof memberDetails> & { member: Member }): ReactNode {
  return (
    <Stack gap="3">
      <Facts facts={{ Status: <MemberStatus member={member} />, ...leavingFacts(member) }} />
      {member.leaving?.death && <Nominees screen={actor} member={member} />}
      <MemberActions
        member={member}
        onChoose={(action) => actor.send(memberDetails.open('action', { member, action }))}
      />
    </Stack>
  );
}

function Kin({ actor, member }: ViewOf<typeof memberDetails> & { member: Member }): ReactNode {
  return (
    <Stack gap="3">
      <NextOfKin member={member} />
      <Nominees screen={actor} member={member} />
    </Stack>
  );
}

const SHOWN = { Summary, 'Next of Kin': Kin, 'Account Info': AccountInfo, Actions: Lifecycle };

export function MemberDetails({ actor }: ViewOf<typeof memberDetails>): ReactNode {
  const { env, subject, parts, dialogs, tab, tabbing } = useScreen(actor);
  const navigate = useNavigate();
  const Shown = tab !== 'Mandates' && SHOWN[tab];
  const loaded = useSnapshot(parts.summary).context.data;
  const excuse = loaded && tab === 'Mandates' && (
    <OpenButton quiet screen={actor} opens={memberDetails.open('excuse', { member: loaded })}>
      Excuse Months
    </OpenButton>
  );
  const employment = loaded && tab === 'Summary' && (
    <OpenButton quiet screen={actor} opens={memberDetails.open('employment', { member: loaded })}>
      Work and Address
    </OpenButton>
  );
  const edit = loaded && (tab === 'Next of Kin' || tab === 'Account Info') && (
    <OpenButton screen={actor} opens={memberDetails.open('profile', { member: loaded })}>
      Edit Details
    </OpenButton>
  );
  return (
    <>
      <DetailsDialog
        actor={actor}
        title="Member Details"
        subtitle={nameAndCode(loaded ?? subject)}
        actions={
          <>
            {showsStatements(env) && (
              <QuietButton onClick={() => navigate('statement', { membershipCode: subject.membershipCode })}>
                Statement
              </QuietButton>
            )}
            {employment}
            {edit}
            {excuse}
            {loaded && tab === 'Actions' && (
              <OpenButton quiet screen={actor} opens={memberDetails.open('death', { member: loaded })}>
                Record a Death
              </OpenButton>
            )}
          </>
        }
      >
        <Tabs label="Member details" {...tabbing}>
          {Shown && <Loaded actor={parts.summary}>{(member) => <Shown actor={actor} member={member} />}</Loaded>}
          {tab === 'Mandates' && (
            <List actor={parts.mandates} empty="This member has no contribution mandates.">
              {(mandates) => (
                <Stack gap="3">
                  {mandates.map((mandate) => (
                    <MandateCard key={mandate.id} mandate={mandate} level="h3">
                      <OpenVerdicts
                        screen={actor}
                        about={mandate.name}
                        opens={(verdict) => memberDetails.open('decision', { request: mandate, verdict })}
                      />
                    </MandateCard>
                  ))}
                </Stack>
              )}
            </List>
          )}
        </Tabs>
      </DetailsDialog>
      {dialogs.mandate && <MandateForm actor={dialogs.mandate} />}
      {dialogs.profile && <EditMemberDetails actor={dialogs.profile} tab={tab} onTab={tabbing.onChange} />}
      {dialogs.employment && <EditEmployment actor={dialogs.employment} />}
      {dialogs.excuse && <ExcuseMonths actor={dialogs.excuse} />}
      {dialogs.death && <DeathForm actor={dialogs.death} />}
      {dialogs.nominees && <NomineesForm actor={dialogs.nominees} />}
      {dialogs.action && <MemberAction actor={dialogs.action} />}
      {dialogs.contribution && <ContributionWizard actor={dialogs.contribution} />}
      {dialogs.repayment && <RepaymentForm actor={dialogs.repayment} />}
      {dialogs.loan && <LoanForm actor={dialogs.loan} />}
      {dialogs.withdrawal && <WithdrawalForm actor={dialogs.withdrawal} />}
      {dialogs.wallet && <PaperWallets actor={dialogs.wallet} />}
      {dialogs.decision && (
        <DecisionDialog actor={dialogs.decision} noun={() => 'Mandate'}>
          {(mandate) => (
            <>
              <MandateCard mandate={mandate} level="h3" />
              {!!mandate.opensMonths && <Notice tone="warning">{opensWarning(mandate.opensMonths)}</Notice>}
            </>
          )}
        </DecisionDialog>
      )}
    </>
  );
}
