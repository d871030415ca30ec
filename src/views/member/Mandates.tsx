import { Grid } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { toKobo } from '../../domain/money';
import { memberMandates } from '../../machines/member/mandates';
import { useViewer, type ViewOf } from '../kit/actors';
import { Empty, Loaded } from '../kit/Loaded';
import { OpenButton } from '../kit/OpenButton';
import { Page } from '../kit/Page';
import { useScreen } from '../kit/useScreen';
import { MandateCard } from '../records/MandateCard';
import { MandateForm } from './MandateForm';
import { TakeBack, TakeBackButton } from './TakeBack';

export default function Mandates({ actor }: ViewOf<typeof memberMandates>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  const { member } = useViewer();
  const add = member && (
    <OpenButton screen={actor} opens={memberMandates.open('mandate', { member })}>
      <Plus /> Add Mandate
    </OpenButton>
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
                  <OpenButton
                    quiet
                    size="sm"
                    screen={actor}
                    opens={memberMandates.open('mandate', { member: profile, mandate })}
                  >
                    View / Edit
                  </OpenButton>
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
