import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { chartFor } from '../charts/catalogue';
import type { Bench } from '../state/bench';
import type { Command } from '../state/events';
import { shownIn } from '../state/focus';
import { Actors } from './Actors';
import { AppFrame } from './AppFrame';
import { Counts } from './Counts';
import { Drawing } from './Drawing';
import { Network } from './Network';
import { Steps } from './Steps';
import { Transitions } from './Transitions';

export function Workbench({ bench, address }: { bench: Bench; address: string }): ReactNode {
  const { focus, faults, recording, taken, width, fits } = useSelector(bench, ({ context }) => context);
  const send = (command: Command): void => bench.send(command);
  const shown = shownIn(focus);
  const chart = chartFor(shown.chart, shown.actor?.name);
  const inChart = chart && { chart, shown, taken, chosen: focus.transition, send };
  return (
    <main className="workbench">
      <AppFrame address={address} width={width} send={send} />
      <div className="panel">
        <Network faults={faults} send={send} />
        <Actors focus={focus} shown={shown} send={send} />
        <Counts taken={taken} shown={shown} send={send} />
        {inChart && <Drawing {...inChart} fits={fits} />}
        {inChart && <Transitions {...inChart} />}
        <Steps steps={recording.steps} send={send} />
      </div>
    </main>
  );
}
