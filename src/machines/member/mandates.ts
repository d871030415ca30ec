import { screen } from '../kit/screen';
import { canSetOwnMandate, mandateForm } from './mandateForm';
import { ownProfile } from './ownProfile';
import { takeBack } from './takeBack';

export const memberMandates = screen({
  parts: { profile: ownProfile },
  dialogs: { mandate: mandateForm, takeBack },
  offers: { mandate: canSetOwnMandate },
});
