// A model says what the specification expects of one statechart. It is written without looking at the chart.
import type { Actor, AnyEventObject, AnyMachineSnapshot, AnyStateMachine, StateValue } from 'xstate';
import type { Request } from './network';
import type { Browser, World } from './world';

/** What should be true at one moment. Each model adds its own: what is typed, shown or stored. */
export interface Facts {
  state: StateValue;
}

/** What a step does besides changing the facts. A list that is left out must stay empty. */
export interface Effects {
  /** For a tester, in the screen's words. */
  result: string;
  requests?: Request[];
  /** The events that go to other actors. */
  tells?: unknown[];
}

export type Outcome<F> = Partial<F> & Effects;

/** A value, or how to work it out from the facts before the step. */
export type Given<F, Value> = Value | ((facts: F) => Value);

export const given = <F, Value>(value: Given<F, Value>, facts: F): Value =>
  typeof value === 'function' ? (value as (facts: F) => Value)(facts) : value;

export interface Run {
  actor: Actor<AnyStateMachine>;
  world: World;
}

export interface Step<F> {
  /** In a tester's words. Page drivers know a step by this name. */
  name: string;
  /** The sample event with which paths are generated. */
  event: Given<F, AnyEventObject>;
  /** How the step happens on the fakes. Without it, the event is sent. */
  perform?(run: Run, facts: F): void;
  /** Where the step is possible. Anywhere else, sending its event must change nothing. */
  when(facts: F): boolean;
  /** Keeps paths away from where the step is possible but would show nothing new. */
  worthTrying?(facts: F): boolean;
  outcome: Given<F, Outcome<F>>;
}

export interface Start<F> {
  name: string;
  /** Another configuration of the same chart. */
  machine?: AnyStateMachine;
  browser?: Browser;
  input?(world: World): unknown;
  outcome: F & Effects;
}

export interface Model<F extends Facts = Facts> {
  machine: AnyStateMachine;
  /** Stand-ins for the chart's children. */
  actors?(world: World): Record<string, unknown>;
  starts: Start<F>[];
  steps: Step<F>[];
  /** Completes "Given I am" in Gherkin. */
  who?: string;
  /**
   * The paths of the default plan by their titles, the happy path first. Each names the start, if that matters, and the
   * steps that make its point. The plan finds the shortest way through them.
   */
  purposes?: Record<string, string[]>;
  /** Names that `--to` took in an earlier release, each with the states that it now means. */
  formerStates?: Record<string, string[]>;
  /** False where the screen has no way to this start. Test plans and screen tests leave it out. */
  canBegin?(start: Start<F>): boolean;
  /** False where the chart would take the step but the screen has no way to it. `earlier` are the steps' names. */
  canTake?(step: string, before: F, earlier: string[]): boolean;
  /** Events that must change nothing in any state. */
  forbidden?: AnyEventObject[];
  /** The wrong edits of `--mutate` that no test can see, by name, each with the reason. */
  harmless?: Record<string, string>;
  /** Bounds the search: facts with the same situation are explored once. By default every fact counts. */
  situation?(facts: F): unknown;
  /** Asserts the facts, other than `state`, after every step. */
  check?(snapshot: AnyMachineSnapshot, facts: F, world: World): void;
}

export function machineFor<F extends Facts>(model: Model<F>, start: Start<F>, world: World): AnyStateMachine {
  const machine = start.machine ?? model.machine;
  return model.actors ? machine.provide({ actors: model.actors(world) }) : machine;
}
