import type { ReactNode } from 'react';
import type { profileForm } from '../../machines/member/profileForm';
import type { memberDetails } from '../../machines/staff/members';
import type { ViewOf } from '../kit/actors';
import { FormDialog } from '../kit/FormDialog';
import { useForm } from '../kit/useForm';
import type { TabOf } from '../kit/useScreen';
import { ProfileFields } from '../member/profile/ProfileForm';
import { nameAndCode } from '../records/requests';

type Tab = TabOf<typeof memberDetails>;

/** The tab of Member Details that shows each part of the member's own profile. */
const SHOWN_UNDER = { Personal: 'Summary', 'Next of Kin': 'Next of Kin', Account: 'Account Info' } as const;

export function EditMemberDetails({
  actor,
  tab,
  onTab,
}: ViewOf<typeof profileForm> & { tab: Tab; onTab: (tab: Tab) => void }): ReactNode {
  const form = useForm(actor);
  const part = (['Next of Kin', 'Account'] as const).find((each) => SHOWN_UNDER[each] === tab) ?? 'Personal';
  return (
    <FormDialog
      form={form}
      title="Edit Details"
      subtitle={nameAndCode(form.snapshot.context.subject.member)}
      submit="Save"
    >
      <ProfileFields actor={actor} tab={part} onTab={(next) => onTab(SHOWN_UNDER[next])} />
    </FormDialog>
  );
}
