import { useRef, type ReactNode } from 'react';
import type { Width } from '../state/events';
import type { Sends } from './Pane';

const WIDTHS: [Width, string][] = [
  ['phone', 'Phone'],
  ['desk', 'Desk'],
];

/** A frame, since the app's breakpoints and fixed bars follow its window. */
export function AppFrame({ address, width, send }: Sends & { address: string; width: Width }): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  return (
    <section aria-label="App" className={`app ${width}`}>
      <header>
        <h1>Amana workbench</h1>
        {WIDTHS.map(([each, label]) => (
          <button key={each} aria-pressed={each === width} onClick={() => send({ type: 'width.choose', width: each })}>
            {label}
          </button>
        ))}
        <button onClick={() => frame.current?.contentWindow?.location.reload()}>Reload</button>
      </header>
      <div className="device">
        <iframe ref={frame} title="Amana" src={address} />
      </div>
      <p className="note">A throwaway demo. The people are samples.</p>
    </section>
  );
}
