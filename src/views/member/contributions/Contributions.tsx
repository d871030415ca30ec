import type { ReactNode } from 'react';
import { memberContributions } from '../../../machines/member/contributions';
import type { ViewOf } from '../../kit/actors';
import { Page } from '../../kit/Page';
import { ProofDialog } from '../../kit/ProofDialog';
import { Tabs } from '../../kit/Tabs';
import { useScreen } from '../../kit/useScreen';
import { NewRequestButton } from '../MemberButton';
import { TakeBack } from '../TakeBack';
import { ContributionWizard } from '../wizard/ContributionWizard';
import { History } from './History';
import { Outstanding } from './Outstanding';
import { DeleteSchedule, EditSchedule, ScheduleForm } from './ScheduleForms';
import { Schedules } from './Schedules';

export default function Contributions({ actor }: ViewOf<typeof memberContributions>): ReactNode {
  const { dialogs, tab, tabbing } = useScreen(actor);
  const pay = (
    <NewRequestButton screen={actor} opens={(member) => memberContributions.open('wizard', { member })}>
      Make Contribution
    </NewRequestButton>
  );
  return (
    <Page title="Contributions" subtitle="Pay one month, or several at once." action={pay}>
      <Tabs label="Contributions" {...tabbing}>
        {tab === 'History' && <History actor={actor} />}
        {tab === 'Schedules' && <Schedules actor={actor} />}
        {tab === 'Outstanding' && <Outstanding actor={actor} />}
      </Tabs>
      {dialogs.wizard && <ContributionWizard actor={dialogs.wizard} />}
      {dialogs.proof && <ProofDialog actor={dialogs.proof} />}
      {dialogs.schedule && <ScheduleForm actor={dialogs.schedule} />}
      {dialogs.editSchedule && <EditSchedule actor={dialogs.editSchedule} />}
      {dialogs.deleteSchedule && <DeleteSchedule actor={dialogs.deleteSchedule} />}
      {dialogs.takeBack && <TakeBack actor={dialogs.takeBack} />}
    </Page>
  );
}
