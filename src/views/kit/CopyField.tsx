import type { ReactNode } from 'react';
import { CopyButton } from './CopyButton';
import { TextField } from './Field';

/** A page served over plain HTTP has no clipboard, so the text also selects itself for copying by hand. */
export function CopyField(props: { label: string; hint?: string; value: string }): ReactNode {
  const button = <CopyButton text={props.value} position="absolute" top="0" right="0" />;
  return <TextField readOnly pe="20" onFocus={({ target }) => target.select()} after={button} {...props} />;
}
