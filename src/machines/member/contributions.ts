import type { Contribution } from '../../contract/contributions';
import { activeMember } from '../env';
import { pagedList } from '../kit/pagedList';
import { proofViewer } from '../kit/proofViewer';
import { screen } from '../kit/screen';
import { receipt } from '../receipt';
import { contributionWizard } from './contributionWizard';
import { outstandingList } from './outstanding';
import { canMoveMoney } from './ownProfile';
import { deleteSchedule, editSchedule, ownSchedules, scheduleForm } from './schedules';
import { takeBack } from './takeBack';

export const contributionHistory = pagedList<Contribution>({
  defaults: { sort: 'contributionDate' },
  load: ({ env }, request, signal) => env.api.contributions.pageOf(activeMember(env).membershipCode, request, signal),
  failure: 'Failed to fetch contribution history.',
});

export const memberContributions = screen({
  parts: { history: contributionHistory, schedules: ownSchedules, outstanding: outstandingList, receipt },
  dialogs: {
    wizard: contributionWizard,
    proof: proofViewer,
    schedule: scheduleForm,
    editSchedule,
    deleteSchedule,
    takeBack,
  },
  offers: { wizard: canMoveMoney, schedule: canMoveMoney, editSchedule: canMoveMoney, deleteSchedule: canMoveMoney },
  tabs: { History: ['history'], Schedules: ['schedules'], Outstanding: ['outstanding'] },
});
