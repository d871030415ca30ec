// The workbench's whole state. It lives in the outer page, so it outlasts a reload of the app.
import { createActor, fromTransition } from 'xstate';
import type { BenchEvent, Width } from './events';
import { faultsAfter, NO_FAULTS, type Faults } from './faults';
import { focusAfter, FOLLOWING, type Focus } from './focus';
import { recordingAfter, type Recording, type Step } from './record';

export interface BenchState {
  focus: Focus;
  faults: Faults;
  recording: Recording;
  /** Keys of transitions. A key names a chart and not an actor, so all the forms count as one. */
  taken: string[];
  width: Width;
  /** Whether the chart is shrunk to its pane. */
  fits: boolean;
}

/** What outlasts a reload of the panel too. */
export interface Kept {
  steps: Step[];
  taken: string[];
  width: Width;
}

function takenAfter(taken: string[], event: BenchEvent): string[] {
  if (event.type === 'count.reset') return [];
  const fresh = event.type === 'transitions.taken' ? event.keys.filter((key) => !taken.includes(key)) : [];
  return fresh.length > 0 ? [...taken, ...fresh] : taken;
}

const benchAfter = (state: BenchState, event: BenchEvent): BenchState => ({
  focus: focusAfter(state.focus, event),
  faults: faultsAfter(state.faults, event),
  recording: recordingAfter(state.recording, event, state.faults.aim),
  taken: takenAfter(state.taken, event),
  width: event.type === 'width.choose' ? event.width : state.width,
  fits: event.type === 'fit.toggle' ? !state.fits : state.fits,
});

export function startBench({ steps, taken, width }: Kept = { steps: [], taken: [], width: 'phone' }) {
  const recording = { steps, secrets: [] };
  const initial: BenchState = { focus: FOLLOWING, faults: NO_FAULTS, recording, taken, width, fits: false };
  return createActor(fromTransition(benchAfter, initial)).start();
}

export type Bench = ReturnType<typeof startBench>;

declare global {
  interface Window {
    /** Set by the panel, for the app in its frame to report to. */
    amanaWorkbench?: Bench;
  }
}
