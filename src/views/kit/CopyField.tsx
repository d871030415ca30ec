import { Button } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { TextField } from './Field';

/** A page served over plain HTTP has no clipboard, so the text also selects itself for copying by hand. */
export function CopyField(props: { label: string; hint?: string; value: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  const copy = (): void =>
    void navigator.clipboard.writeText(props.value).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  const button = 'clipboard' in navigator && (
    <Button variant="plain" position="absolute" top="0" right="0" aria-live="polite" onClick={copy}>
      {copied ? 'Copied' : 'Copy'}
    </Button>
  );
  return <TextField readOnly pe="20" onFocus={({ target }) => target.select()} after={button} {...props} />;
}
