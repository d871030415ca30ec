import { Grid, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Member } from '../../contract/members';
import { formatDay } from '../../domain/days';
import { memberStatusLabel } from '../../domain/members';
import { fullName } from '../../domain/text';
import { canDecideMandate, memberDetails } from '../../machines/staff/members';
import { useSnapshot, useViewer, type ViewOf } from '../kit/actors';
import { DecisionDialog, VerdictButtons } from '../kit/DecisionDialog';
import { Dialog } from '../kit/Dialog';
import { Facts, yesOrNo } from '../kit/Facts';
import { List } from '../kit/List';
import { Loaded } from '../kit/Loaded';
import { Money } from '../kit/Money';
import { QuietButton } from '../kit/QuietButton';
import { StatusBadge } from '../kit/StatusBadge';
import { Tabs } from '../kit/Tabs';
import { MandateCard } from '../records/MandateCard';
import { balanceFacts, contactFacts } from '../records/people';

const TABS = (['Summary', 'Mandates'] as const).map((value) => ({ value, label: value }));

function Summary({ member }: { member: Member }): ReactNode {
  return (
    <Grid templateColumns={{ md: '5fr 4fr' }} columnGap="8">
      <Facts
        facts={{
          Status: <StatusBadge status={memberStatusLabel(member)} />,
          ...contactFacts(member),
          Joined: formatDay(member.joinDate),
          'Can Invest': yesOrNo(member.canInvest),
        }}
      />
      <Facts facts={{ ...balanceFacts(member), 'Uncleared Balance': <Money naira={member.unClearedBalance} /> }} />
    </Grid>
  );
}

export function MemberDetails({ actor }: ViewOf<typeof memberDetails>): ReactNode {
  const { subject, parts, dialogs, tab } = useSnapshot(actor).context;
  const viewer = useViewer();
  const close = (): void => actor.send({ type: 'close' });
  return (
    <>
      <Dialog
        title="Member Details"
        subtitle={`${fullName(subject)} · ${subject.membershipCode}`}
        size="lg"
        onClose={close}
        footer={<QuietButton onClick={close}>Close</QuietButton>}
      >
        <Tabs
          label="Member details"
          tabs={TABS}
          value={tab}
          onChange={(next) => actor.send({ type: 'tab.select', tab: next })}
        >
          {tab === 'Summary' && <Loaded actor={parts.summary}>{(member) => <Summary member={member} />}</Loaded>}
          {tab === 'Mandates' && (
            <List actor={parts.mandates} empty="This member has no contribution mandates.">
              {(mandates) => (
                <Stack gap="3">
                  {mandates.map((mandate) => (
                    <MandateCard key={mandate.id} mandate={mandate} level="h3">
                      {canDecideMandate(viewer, mandate) && (
                        <VerdictButtons
                          about={mandate.name}
                          onChoose={(verdict) =>
                            actor.send(memberDetails.open('decision', { request: mandate, verdict }))
                          }
                        />
                      )}
                    </MandateCard>
                  ))}
                </Stack>
              )}
            </List>
          )}
        </Tabs>
      </Dialog>
      {dialogs.decision && (
        <DecisionDialog actor={dialogs.decision} noun={() => 'Mandate'}>
          {(mandate) => <MandateCard mandate={mandate} level="h3" />}
        </DecisionDialog>
      )}
    </>
  );
}
