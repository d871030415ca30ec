import { memo, type ReactNode } from 'react';
import type { Step } from '../state/record';
import { linesAfter, reportOf } from '../state/report';
import { Pane, type Sends } from './Pane';

function save(steps: Step[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([reportOf(steps, new Date())], { type: 'text/plain' }));
  link.download = 'amana-steps.txt';
  link.click();
  URL.revokeObjectURL(link.href);
}

// A long session has hundreds, and only the last few ever change.
const OneStep = memo(({ step }: { step: Step }) => (
  <li>
    {step.effects.length === 0 ? (
      step.action
    ) : (
      <details>
        <summary>{step.action}</summary>
        {linesAfter(step).map((line, at) => (
          <p key={at} className="note">
            → {line}
          </p>
        ))}
      </details>
    )}
  </li>
));

export function Steps({ steps, send }: Sends & { steps: Step[] }): ReactNode {
  const tools = (
    <>
      <button onClick={() => send({ type: 'record.clear' })}>Clear</button>
      <button onClick={() => save(steps)}>Save steps</button>
    </>
  );
  return (
    <Pane name="Steps" note={steps.length} tools={tools}>
      <div className="steps">
        <ol>
          {steps.map((step, at) => (
            <OneStep key={at} step={step} />
          ))}
        </ol>
      </div>
    </Pane>
  );
}
