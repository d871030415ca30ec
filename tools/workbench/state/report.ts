// The record as text, for a bug report.
import type { Step } from './record';

/** The calls, then the toasts, then the states that each actor entered. */
export const linesAfter = ({ effects }: Step): string[] => [
  ...effects.flatMap((each) => (each.kind === 'call' ? [`${each.text}: ${each.outcome ?? 'no reply yet'}`] : [])),
  ...effects.flatMap((each) => (each.kind === 'toast' ? [`A toast says “${each.text}”`] : [])),
  ...effects.flatMap((each) =>
    each.kind === 'states' ? [`${each.actor} enters ${each.entered.join(', then ')}`] : [],
  ),
];

export const reportOf = (steps: Step[], savedAt: Date): string =>
  [
    `Steps taken in the Amana workbench, on the demo cooperative. Saved at ${savedAt.toISOString()}.`,
    '',
    ...steps.flatMap((step, at) => [`${at + 1}. ${step.action}`, ...linesAfter(step).map((line) => `   → ${line}`)]),
    '',
  ].join('\n');
