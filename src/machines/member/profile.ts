import { changePassword } from '../changePassword';
import { screen } from '../kit/screen';
import { memberAction } from '../memberAction';
import { ownProfile } from './ownProfile';
import { profileForm } from './profileForm';

export const PROFILE_TABS = ['Personal', 'Next of Kin', 'Account'] as const;

export const memberProfile = screen({
  parts: { profile: ownProfile },
  dialogs: { edit: profileForm, password: changePassword, closure: memberAction },
  tabs: PROFILE_TABS,
});
