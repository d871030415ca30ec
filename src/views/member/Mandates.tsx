import { Button, Grid } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { toKobo } from '../../domain/money';
import { canEditMandate, canSetMandate } from '../../machines/member/mandateForm';
import { memberMandates } from '../../machines/member/mandates';
import { useSnapshot, useViewer, type ViewOf } from '../kit/actors';
import { Empty, Loaded } from '../kit/Loaded';
import { Page } from '../kit/Page';
import { QuietButton } from '../kit/QuietButton';
import { MandateCard } from '../records/MandateCard';
import { MandateForm } from './MandateForm';
import { TakeBack, TakeBackButton } from './TakeBack';

export default function Mandates({ actor }: ViewOf<typeof memberMandates>): ReactNode {
  const { parts, dialogs } = useSnapshot(actor).context;
  const viewer = useViewer();
  const { member } = viewer;
  const add = member && canSetMandate(viewer) && (
    <Button onClick={() => actor.send(memberMandates.open('mandate', { member }))}>
      <Plus /> Add Mandate
    </Button>
  );
  return (
    <Page title="Mandates" subtitle="The amount that you have agreed to pay each month." action={add}>
      <Loaded actor={parts.profile}>
        {(profile) =>
          profile.mandates.length === 0 ? (
            <Empty text="You have no contribution mandates for this profile." />
          ) : (
            <Grid templateColumns={{ md: 'repeat(2, 1fr)', xl: 'repeat(3, 1fr)' }} gap="4">
              {profile.mandates.map((mandate) => (
                <MandateCard key={mandate.id} mandate={mandate} level="h2">
                  {canEditMandate(viewer, mandate) && (
                    <QuietButton
                      size="sm"
                      onClick={() => actor.send(memberMandates.open('mandate', { member: profile, mandate }))}
                    >
                      View / Edit
                    </QuietButton>
                  )}
                  <TakeBackButton
                    screen={actor}
                    noun="mandate"
                    reference={mandate.name}
                    mandateId={mandate.id}
                    amount={toKobo(mandate.amount)}
                    status={mandate.status}
                  />
                </MandateCard>
              ))}
            </Grid>
          )
        }
      </Loaded>
      {dialogs.mandate && <MandateForm actor={dialogs.mandate} />}
      {dialogs.takeBack && <TakeBack actor={dialogs.takeBack} />}
    </Page>
  );
}
