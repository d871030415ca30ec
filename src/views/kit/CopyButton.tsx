import { Button, type ButtonProps } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';

/** Not drawn on a page served over plain HTTP, which has no clipboard. */
export function CopyButton({ text, about, ...rest }: { text: string; about?: string } & ButtonProps): ReactNode {
  const [copied, setCopied] = useState<string>();
  if (!('clipboard' in navigator)) return null;
  const copy = (): void =>
    void navigator.clipboard.writeText(text).then(
      () => setCopied(text),
      () => setCopied(undefined),
    );
  const label = copied === text ? 'Copied' : 'Copy';
  return (
    <Button variant="plain" aria-live="polite" aria-label={about && `${label} ${about}`} onClick={copy} {...rest}>
      {label}
    </Button>
  );
}
