import { Button, type ButtonProps } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Member } from '../../contract/members';
import { portalCanAct } from '../../machines/viewer';
import { useViewer } from '../kit/actors';

type Props = Omit<ButtonProps, 'onClick'> & { onClick: (member: Member) => void };

/** Disabled for a profile that cannot move money. The notice above the page says why. */
export function MemberButton({ onClick, disabled, ...rest }: Props): ReactNode {
  const viewer = useViewer();
  const { member } = viewer;
  return member && <Button disabled={disabled || !portalCanAct(viewer)} onClick={() => onClick(member)} {...rest} />;
}

export function NewRequestButton({ children, ...rest }: Props): ReactNode {
  return (
    <MemberButton {...rest}>
      <Plus /> {children}
    </MemberButton>
  );
}
