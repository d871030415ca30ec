import { Button, type ButtonProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { AnyActorRef } from 'xstate';
import type { Open } from '../../machines/kit/screen';
import { useOffer } from './useScreen';

export interface OpenButtonProps extends ButtonProps {
  screen: AnyActorRef;
  opens: Open;
  /** Not the main action of its screen. */
  quiet?: boolean;
  /** For a row's small button: what a screen reader hears after the text, since a list has many. */
  about?: string;
}

/** Opens one of a screen's dialogs. It is drawn only while the screen would take that event. */
export function OpenButton({ screen, opens, about, quiet = Boolean(about), ...rest }: OpenButtonProps): ReactNode {
  const open = useOffer(screen)(opens);
  const look = quiet && ({ variant: 'outline', colorPalette: 'gray' } as const);
  const inRow = about && ({ size: 'sm', 'aria-label': `${rest.children as string} ${about}` } as const);
  return open && <Button onClick={open} {...look} {...inRow} {...rest} />;
}
