import { Button, type ButtonProps } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnyActorRef } from 'xstate';
import type { Member } from '../../contract/members';
import type { Open } from '../../machines/kit/screen';
import { useViewer } from '../kit/actors';
import { useOffer } from '../kit/useScreen';

type Props = ButtonProps & { screen: AnyActorRef; opens: (member: Member) => Open };

/** Disabled, not hidden, where the screen would not open its dialog. The notice above the page says why. */
export function MemberButton({ screen, opens, ...rest }: Props): ReactNode {
  const { member } = useViewer();
  const offer = useOffer(screen);
  const open = member ? offer(opens(member)) : undefined;
  return member && <Button disabled={!open} onClick={open} {...rest} />;
}

export function NewRequestButton({ children, ...rest }: Props): ReactNode {
  return (
    <MemberButton {...rest}>
      <Plus /> {children}
    </MemberButton>
  );
}
