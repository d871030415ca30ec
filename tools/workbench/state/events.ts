// All that the workbench hears. It is plain data, and never holds an event's payload, a header or a body.

export interface ActorRow {
  /** Its place in the tree, which is the same each time that its page or dialog opens. */
  path: string;
  depth: number;
  name: string;
  chart: string;
  /** Every active state, and the innermost of them. */
  states: string[];
  leaves: string[];
  /** The keys of what it last took. */
  last: string[];
}

export interface Call {
  id: string;
  method: string;
  address: string;
}

export type Fault = 'fail' | 'hang' | 'lose';

export interface Aim {
  writesOnly: boolean;
  /** A part of the address. */
  containing: string;
}

export type Width = 'phone' | 'desk';

/** From the app's frame. */
export type Observation =
  | { type: 'app.opened'; address: string; isReload: boolean }
  | { type: 'actors.changed'; running: ActorRow[]; ended: ActorRow[] }
  | { type: 'transitions.taken'; keys: string[] }
  | { type: 'states.entered'; actor: string; states: string[] }
  | { type: 'toast.shown'; message: string }
  | { type: 'tester.acted'; action: string; field?: string }
  | { type: 'secret.typed'; secret: string }
  | { type: 'call.started'; call: Call }
  | { type: 'call.ended'; id: string; outcome: string };

/** From the panel. */
export type Command =
  | { type: 'actor.choose'; actor: ActorRow | null }
  | { type: 'chart.choose'; chart: string }
  | { type: 'transition.choose'; key: string }
  | { type: 'count.reset' }
  | { type: 'fault.aim'; aim: Aim }
  | { type: 'fault.arm'; fault: Fault }
  | { type: 'fault.disarm' }
  | { type: 'call.release'; call: Call; verdict: 'pass' | 'fail' }
  | { type: 'record.clear' }
  | { type: 'width.choose'; width: Width }
  | { type: 'fit.toggle' };

export type BenchEvent = Observation | Command;
