import { changePassword } from '../changePassword';
import { screen } from '../kit/screen';
import { actionsOpenTo, memberAction } from '../memberAction';
import { portalCanAct } from '../viewer';
import { nomineesForm } from './nominees';
import { ownProfile } from './ownProfile';
import { profileForm } from './profileForm';

export const memberProfile = screen({
  parts: { profile: ownProfile },
  dialogs: { edit: profileForm, password: changePassword, closure: memberAction, nominees: nomineesForm },
  offers: {
    edit: ({ env }) => portalCanAct(env.viewer, ['unapproved']),
    closure: ({ env, subject }) =>
      env.api.offers('closure-preview') && actionsOpenTo(subject.member).includes(subject.action),
  },
  tabs: { Personal: [], 'Next of Kin': [], Account: [] },
});
