import type { ReactNode } from 'react';
import { NOT_SURE } from '../../domain/failure';
import type { WriteTag } from '../../machines/kit/writing';
import { Notice, reveal } from './Notice';

interface Props {
  state: { hasTag(tag: WriteTag): boolean };
  send: (event: { type: 'retry' | 'postpone' }) => void;
}

/** What every machine says of a write that has had no answer. */
export function WriteNotice({ state, send }: Props): ReactNode {
  if (state.hasTag('unsure')) {
    const action = { label: 'Check Later', onClick: () => send({ type: 'postpone' }) };
    return (
      <div ref={reveal}>
        <Notice tone="warning" title={NOT_SURE} action={action}>
          Please do not send it again. We are finding out.
        </Notice>
      </div>
    );
  }
  if (!state.hasTag('slow')) return null;
  return (
    <Notice tone="warning" action={{ label: 'Retry', onClick: () => send({ type: 'retry' }) }}>
      This is taking longer than usual. It is safe to retry: nothing will be recorded twice.
    </Notice>
  );
}

/** The server has refused a request that equals a pending one, and `children` says which. */
export function RepeatQuestion({ children }: { children: ReactNode }): ReactNode {
  return (
    <div ref={reveal}>
      <Notice tone="warning" title="Is this another request?">
        {children}
      </Notice>
    </div>
  );
}

export const RESUMED = 'Here is what you had entered before.';
