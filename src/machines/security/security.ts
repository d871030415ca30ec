import { screen } from '../kit/screen';
import { changeOwnEmail } from './email';
import { factorState, renewRecoveryCodes, setUpFactor, turnOffFactor } from './secondFactor';
import { endOtherSignIns, endSignIn, signInList } from './signIns';

/** The same page in the back office and the portal. */
export const security = screen({
  parts: { factor: factorState, signIns: signInList },
  dialogs: {
    setUp: setUpFactor,
    renewCodes: renewRecoveryCodes,
    turnOff: turnOffFactor,
    email: changeOwnEmail,
    endOne: endSignIn,
    endOthers: endOtherSignIns,
  },
});
