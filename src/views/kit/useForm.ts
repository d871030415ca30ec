import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import type { Form } from '../../machines/kit/form';
import { useSnapshot } from './actors';
import type { Bound } from './Field';

type TextKey<Values> = { [Name in keyof Values]: Values[Name] extends string ? Name : never }[keyof Values] & string;

/** What the frame of any form needs, whatever its values. */
export interface FormControls {
  mode: 'loading' | 'unavailable' | 'ready';
  loadFailure: SnapshotFrom<Form<object>>['context']['loadFailure'];
  problem: string | undefined;
  writing: boolean;
  slow: boolean;
  send: (event: { type: 'submit' | 'retry' | 'close' }) => void;
}

interface BoundForm<Values extends object, Subject, Data, Result> extends FormControls {
  snapshot: SnapshotFrom<Form<Values, Subject, Data, Result>>;
  /** The props of the field with this name. */
  field: (name: TextKey<Values>) => Required<Bound> & { name: string; problem: string | undefined };
}

export function useForm<Values extends object, Subject, Data, Result>(
  actor: ActorRefFrom<Form<Values, Subject, Data, Result>>,
): BoundForm<Values, Subject, Data, Result> {
  const snapshot = useSnapshot(actor);
  const { values, problems, loadFailure } = snapshot.context;
  return {
    snapshot,
    mode: snapshot.matches('unavailable') ? 'unavailable' : snapshot.hasTag('loading') ? 'loading' : 'ready',
    loadFailure,
    problem: problems.form,
    writing: snapshot.hasTag('writing'),
    slow: snapshot.hasTag('slow'),
    send: (event) => actor.send(event),
    field: (name) => ({
      name,
      value: String(values[name]),
      problem: problems[name],
      onChange: (value) => actor.send({ type: 'change', values: { [name]: value } as Partial<Values> }),
    }),
  };
}
