// Carries the steps, the count and the width over a reload of the whole tab, but not into another run of `npm run workbench`.
import type { BenchState, Kept } from '../state/bench';

const RUN = String(import.meta.env.VITE_RUN);

export function restore(): Kept | undefined {
  // Each run has a new demo, which would refuse the sign-in that the app stored in the last one.
  if (localStorage.getItem('workbenchRun') !== RUN) localStorage.clear();
  localStorage.setItem('workbenchRun', RUN);
  const kept = sessionStorage.getItem(RUN);
  return kept ? (JSON.parse(kept) as Kept) : undefined;
}

export function keep({ recording: { steps }, taken, width }: BenchState): void {
  sessionStorage.clear();
  sessionStorage.setItem(RUN, JSON.stringify({ steps, taken, width } satisfies Kept));
}
