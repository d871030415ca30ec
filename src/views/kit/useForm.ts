import type { AnyActorRef, AnyMachineSnapshot, SnapshotFrom } from 'xstate';
import type { FormContext } from '../../machines/kit/formSetup';
import type { WriteTag } from '../../machines/kit/writing';
import { useSnapshot } from './actors';
import type { Bound } from './Field';

type TextKey<Values> = { [Name in keyof Values]: Values[Name] extends string ? Name : never }[keyof Values] & string;
type ValuesOf<Actor> = SnapshotFrom<Actor> extends { context: { values: infer Values } } ? Values : never;
type AnyForm = FormContext<Record<string, unknown>, unknown, unknown, unknown>;

/** What the frame of any form needs, whatever its values. */
export interface FormControls {
  mode: 'loading' | 'unavailable' | 'ready';
  loadFailure: AnyForm['loadFailure'];
  problem: string | undefined;
  writing: boolean;
  /** An equal request is pending, and `problem` says which. */
  asksAboutRepeat: boolean;
  isResumed: boolean;
  hasTag: (tag: WriteTag) => boolean;
  send: (event: { type: 'submit' | 'retry' | 'postpone' | 'close' | 'dismiss' }) => void;
}

interface BoundForm<Actor> extends FormControls {
  snapshot: SnapshotFrom<Actor>;
  /** The props of the field with this name. */
  field: (name: TextKey<ValuesOf<Actor>>) => Required<Bound> & { name: string; problem: string | undefined };
}

/** For the actor of a form or a confirmation. */
export function useForm<Actor extends AnyActorRef>(actor: Actor): BoundForm<Actor> {
  const snapshot = useSnapshot(actor);
  const state = snapshot as AnyMachineSnapshot;
  const { values, problems, loadFailure, isResumed } = state.context as AnyForm;
  return {
    snapshot,
    mode: (['loading', 'unavailable'] as const).find((mode) => state.matches(mode)) ?? 'ready',
    loadFailure,
    problem: problems.form,
    writing: state.hasTag('writing'),
    asksAboutRepeat: state.matches({ editing: 'askingAboutRepeat' }),
    isResumed,
    hasTag: (tag) => state.hasTag(tag),
    send: (event) => actor.send(event),
    field: (name) => ({
      name,
      value: String(values[name]),
      problem: problems[name],
      onChange: (value) => actor.send({ type: 'change', values: { [name]: value } }),
    }),
  };
}
