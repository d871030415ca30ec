// What the tester did, as steps, each with what followed it.
import type { Aim, BenchEvent } from './events';
import { aimWords, FAULT_WORDS } from './faults';
import { scrubbed } from './secrets';

type Effect =
  | { kind: 'call'; id: string; text: string; outcome?: string }
  | { kind: 'toast'; text: string }
  | { kind: 'states'; actor: string; entered: string[] };

export interface Step {
  action: string;
  /** The field that was typed in. More typing there rewrites this step. */
  field?: string;
  effects: Effect[];
}

export interface Recording {
  steps: Step[];
  /** To be hidden wherever else they turn up. They are never shown, saved or stored. */
  secrets: string[];
}

function withEffect(steps: Step[], effect: Effect): Step[] {
  const { effects, ...step } = steps.at(-1) ?? { action: 'Wait', effects: [] };
  // An actor has one line in a step, however often it moves.
  const earlier = effects.find(
    (each) => each.kind === 'states' && effect.kind === 'states' && each.actor === effect.actor,
  );
  const joined =
    earlier?.kind === 'states' && effect.kind === 'states'
      ? { ...effect, entered: [...earlier.entered, ...effect.entered] }
      : effect;
  return [
    ...steps.slice(0, -1),
    { ...step, effects: earlier ? effects.map((each) => (each === earlier ? joined : each)) : [...effects, effect] },
  ];
}

const withOutcome = (step: Step, id: string, outcome: string): Step => {
  const at = step.effects.findIndex((each) => each.kind === 'call' && each.id === id);
  const call = step.effects[at];
  return call?.kind === 'call' ? { ...step, effects: step.effects.with(at, { ...call, outcome }) } : step;
};

const withoutSecrets = (step: Step, secrets: string[]): Step => ({
  ...step,
  action: scrubbed(step.action, secrets),
  effects: step.effects.map((each) => ('text' in each ? { ...each, text: scrubbed(each.text, secrets) } : each)),
});

function stepsAfter({ steps, secrets }: Recording, event: BenchEvent, aim: Aim): Step[] {
  const clean = (text: string): string => scrubbed(text, secrets);
  const then = (action: string, field?: string): Step[] => [...steps, { action: clean(action), field, effects: [] }];
  switch (event.type) {
    case 'app.opened':
      return then(event.isReload ? 'Reload the app' : `Open the app at ${event.address}`);
    case 'tester.acted': {
      const last = steps.at(-1);
      const goesOnTyping = event.field !== undefined && last?.field === event.field;
      return goesOnTyping ? steps.with(-1, { ...last, action: clean(event.action) }) : then(event.action, event.field);
    }
    case 'width.choose':
      return then(`Switch to the width of a ${event.width}`);
    case 'fault.arm':
      return then(`Make ${aimWords(aim)} ${FAULT_WORDS[event.fault]}`);
    case 'fault.disarm':
      return then('Call that fault off');
    case 'call.release':
      return then(
        `Let the hanging ${event.call.method} ${event.call.address} ${event.verdict === 'pass' ? 'through' : 'fail'}`,
      );
    case 'call.started':
      return withEffect(steps, {
        kind: 'call',
        id: event.call.id,
        text: clean(`${event.call.method} ${event.call.address}`),
      });
    case 'call.ended':
      return steps.map((step) => withOutcome(step, event.id, event.outcome));
    case 'states.entered':
      return withEffect(steps, { kind: 'states', actor: event.actor, entered: [event.states.join(' + ')] });
    case 'toast.shown':
      return withEffect(steps, { kind: 'toast', text: clean(event.message) });
    case 'record.clear':
      return [];
    default:
      return steps;
  }
}

export function recordingAfter(recording: Recording, event: BenchEvent, aim: Aim): Recording {
  if (event.type !== 'secret.typed') return { ...recording, steps: stepsAfter(recording, event, aim) };
  // It may have been typed into another field before it was known for a secret.
  const secrets = [...new Set([...recording.secrets, event.secret])];
  return { secrets, steps: recording.steps.map((step) => withoutSecrets(step, secrets)) };
}
