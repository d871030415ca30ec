import { screen } from '../kit/screen';
import { mandateForm } from './mandateForm';
import { ownProfile } from './ownProfile';

export const memberMandates = screen({ parts: { profile: ownProfile }, dialogs: { mandate: mandateForm } });
