// What follows a write that gets no reply, in every chart that makes one.
import { Unanswered } from '../../../src/domain/failure';
import { given, type Facts, type Given, type Outcome, type Step } from '../../../tools/harness/model';
import { OFFLINE } from '../../support/samples';
import { failure, reply, wait, WRITE } from '../harness/steps';

export const QUESTION = 'writes.wasSaved';
export const NOT_SURE = 'We could not tell whether this was saved.';
export const NOT_SAVED = 'The connection failed, and this was not saved. You can send it again.';
/** Where the server cannot be asked. */
export const CHECK_FIRST = `${NOT_SURE} The server could not be reached. Check before you send it again.`;

export const isUnsure = ({ state }: Facts): boolean => JSON.stringify(state).includes('unsure');

interface Asking<F> {
  chart: string;
  /** The name of the chart's state `unsure`. */
  state: Given<F, string>;
  key?: Given<F, string>;
  saved: Given<F, Outcome<F>>;
  notSaved: Given<F, Outcome<F>>;
}

export const asks = <F extends Facts>({ state, key = 'key-1' }: Pick<Asking<F>, 'state' | 'key'>, facts: F) =>
  ({
    state: `${given(state, facts)}.asking`,
    requests: [[QUESTION, given(key, facts)]],
    result: `"${NOT_SURE}" is shown, and the server is asked.`,
  }) as Outcome<F>;

export function askingSteps<F extends Facts>(terms: Asking<F>): Step<F>[] {
  const at = (part: string) => (facts: F) => facts.state === `${given(terms.state, facts)}.${part}`;
  const pause = (facts: F) => wait(5000, 'pause', `${terms.chart}.${given(terms.state, facts)}.waiting`);
  const answer = (name: string, isSaved: boolean, outcome: Asking<F>['saved']) => ({
    name,
    ...reply('askByKey', QUESTION, isSaved),
    when: at('asking'),
    outcome,
  });
  return [
    answer('The server says that it was saved', true, terms.saved),
    answer('The server says that it was not saved', false, terms.notSaved),
    {
      name: 'The question gets no answer either',
      ...failure('askByKey', QUESTION, OFFLINE),
      when: at('asking'),
      outcome: (facts) =>
        ({ state: `${given(terms.state, facts)}.waiting`, result: `"${NOT_SURE}" stays.` }) as Outcome<F>,
    },
    {
      name: 'Wait 5 seconds',
      event: (facts) => pause(facts).event,
      perform: (run, facts) => pause(facts).perform(run),
      when: at('waiting'),
      outcome: (facts) => asks(terms, facts),
    },
  ];
}

interface Writing<F> extends Asking<F>, Pick<Step<F>, 'when' | 'worthTrying'> {
  call: string;
  postponed: Given<F, Outcome<F>>;
}

export function lostReplySteps<F extends Facts>({ call, when, worthTrying, ...terms }: Writing<F>): Step<F>[] {
  const ending = (outcome: Asking<F>['saved']) => (facts: F) => ({ ...given(outcome, facts), tells: [WRITE.failed] });
  return [
    {
      name: 'No reply comes',
      ...failure('send', call, new Unanswered()),
      when,
      worthTrying,
      outcome: (facts) => asks(terms, facts),
    },
    ...askingSteps({ ...terms, notSaved: ending(terms.notSaved) }),
    { name: 'Press Check Later', event: { type: 'postpone' }, when: isUnsure, outcome: ending(terms.postponed) },
  ];
}

/** The steps of a purpose that waits out a silent server. */
export const FOUND_SAVED = ['No reply comes', 'Wait 5 seconds', 'The server says that it was saved'];
