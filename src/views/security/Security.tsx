import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { SecondFactor } from '../../contract/security';
import { security } from '../../machines/security/security';
import { lacksRequiredFactor } from '../../machines/viewer';
import { useViewer, type ViewOf } from '../kit/actors';
import { Actions } from '../kit/Card';
import { Facts } from '../kit/Facts';
import { Loaded } from '../kit/Loaded';
import { Notice } from '../kit/Notice';
import { OpenButton } from '../kit/OpenButton';
import { CARD, Page, Section } from '../kit/Page';
import { useScreen } from '../kit/useScreen';
import { ChangeOwnEmail, emailAction } from './EmailDialogs';
import { RenewRecoveryCodes, SetUpFactor, TurnOffFactor } from './FactorDialogs';
import { EndOtherSignIns, EndSignIn, SignIns } from './SignIns';

const ABOUT = { color: 'fg.muted', textStyle: 'sm' } as const;

function Factor({ actor, factor }: ViewOf<typeof security> & { factor: SecondFactor }): ReactNode {
  const { enabled, required, recoveryCodesLeft } = factor;
  const status = `${enabled ? 'On' : 'Off'}${required ? ', and required of officers' : ''}`;
  return (
    <>
      <Facts facts={{ Status: status, 'Recovery Codes Left': enabled && recoveryCodesLeft }} />
      <Actions>
        <OpenButton quiet={enabled} screen={actor} opens={security.open('setUp', factor)}>
          {enabled ? 'Move to a New Phone' : 'Set Up'}
        </OpenButton>
        <OpenButton quiet screen={actor} opens={security.open('renewCodes', factor)}>
          New Recovery Codes
        </OpenButton>
        <OpenButton quiet colorPalette="red" screen={actor} opens={security.open('turnOff', factor)}>
          Turn Off
        </OpenButton>
      </Actions>
    </>
  );
}

export default function Security({ actor }: ViewOf<typeof security>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  const viewer = useViewer();
  return (
    <Page title="Security">
      <Stack maxW="2xl" gap="4">
        {lacksRequiredFactor(viewer) && (
          <Notice tone="info" title="Set up a second factor to continue">
            Your cooperative requires every officer to have one. The back office opens as soon as you do.
          </Notice>
        )}
        <Section title="Second Factor" {...CARD}>
          <Text {...ABOUT}>Signing in takes a code from an app on your phone, as well as your password.</Text>
          <Loaded actor={parts.factor}>{(factor) => <Factor actor={actor} factor={factor} />}</Loaded>
        </Section>
        <Section title="Email Address" {...CARD}>
          <Text {...ABOUT}>Notices go here, and so does the link if you forget your password.</Text>
          <Facts facts={{ Address: viewer.user.emailAddress ?? 'None' }} />
          <Actions>
            <OpenButton quiet screen={actor} opens={security.open('email', {})}>
              {emailAction(viewer.user)}
            </OpenButton>
          </Actions>
        </Section>
        <Section title="Where You Are Signed In" {...CARD}>
          <Loaded actor={parts.signIns}>{(signIns) => <SignIns actor={actor} signIns={signIns} />}</Loaded>
          <Actions>
            <OpenButton quiet screen={actor} opens={security.open('endOthers', {})}>
              Sign Out Other Devices
            </OpenButton>
          </Actions>
        </Section>
      </Stack>
      {dialogs.setUp && <SetUpFactor actor={dialogs.setUp} />}
      {dialogs.renewCodes && <RenewRecoveryCodes actor={dialogs.renewCodes} />}
      {dialogs.turnOff && <TurnOffFactor actor={dialogs.turnOff} />}
      {dialogs.email && <ChangeOwnEmail actor={dialogs.email} />}
      {dialogs.endOne && <EndSignIn actor={dialogs.endOne} />}
      {dialogs.endOthers && <EndOtherSignIns actor={dialogs.endOthers} />}
    </Page>
  );
}
