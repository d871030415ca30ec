import type { ReactNode } from 'react';
import type { Fault } from '../state/events';
import { aimWords, FAULT_WORDS, isHanging, type Faults, type Struck } from '../state/faults';
import type { Sends } from './Pane';

const BUTTONS: [Fault, string][] = [
  ['fail', 'Fail'],
  ['hang', 'Hang'],
  ['lose', 'Lose its reply'],
];

function StruckCall({ struck, send }: Sends & { struck: Struck }): ReactNode {
  const { call, outcome } = struck;
  const named = <code>{`${call.method} ${call.address}`}</code>;
  if (!isHanging(struck))
    return (
      <p>
        The last fault struck {named}: {outcome ?? 'under way'}.
      </p>
    );
  return (
    <p className="warning">
      {named} is hanging.{' '}
      <button onClick={() => send({ type: 'call.release', call, verdict: 'pass' })}>Let it through</button>{' '}
      <button onClick={() => send({ type: 'call.release', call, verdict: 'fail' })}>Let it fail</button>
    </p>
  );
}

export function Network({ faults: { aim, armed, struck }, send }: Sends & { faults: Faults }): ReactNode {
  return (
    <section aria-label="Network" className="pane network">
      <header>
        <h2>Network</h2>
        <select
          aria-label="Aim at"
          disabled={armed !== null}
          value={aim.writesOnly ? 'write' : 'any'}
          onChange={({ target }) => send({ type: 'fault.aim', aim: { ...aim, writesOnly: target.value === 'write' } })}
        >
          <option value="write">The next write</option>
          <option value="any">The next call of any kind</option>
        </select>
        <input
          aria-label="Address contains"
          placeholder="to any address"
          disabled={armed !== null}
          value={aim.containing}
          onChange={({ target }) => send({ type: 'fault.aim', aim: { ...aim, containing: target.value } })}
        />
        {BUTTONS.map(([fault, label]) => (
          <button
            key={fault}
            aria-pressed={fault === armed}
            onClick={() => send(fault === armed ? { type: 'fault.disarm' } : { type: 'fault.arm', fault })}
          >
            {label}
          </button>
        ))}
      </header>
      <div role="status">
        {armed && (
          <p className="warning">
            Armed: {aimWords(aim)} will {FAULT_WORDS[armed]}.
          </p>
        )}
        {struck
          .filter((each) => !armed || isHanging(each))
          .map((each) => (
            <StruckCall key={each.call.id} struck={each} send={send} />
          ))}
        {!armed && struck.length === 0 && <p className="note">No fault is armed.</p>}
      </div>
    </section>
  );
}
