import { invoking, newsIn } from '../env';
import { formSetup, REFUSED, type FormConfig } from './formSetup';
import { deferred, patiently, unsure } from './writing';

/** Asks "Are you sure?", and writes. It may show figures first, and offer a `choice` such as a checkbox. */
export function confirmation<Subject = unknown, Data = never, Result = unknown, Choice extends object = object>(
  config: Omit<FormConfig<Choice, Subject, Data, Result>, 'initial' | 'record' | 'drafts'> & { choice?: Choice },
) {
  const { kit, context, loadingUntil, newsOf } = formSetup({
    ...config,
    initial: () => ({ ...config.choice }) as Choice,
  });
  const machine = kit.createMachine({
    id: 'confirmation',
    context,
    output: newsIn,
    initial: 'starting',
    states: {
      ...loadingUntil('asking'),
      asking: {
        on: {
          change: { actions: { type: 'setValues', params: ({ event }) => event } },
          submit: [{ guard: 'hasProblems', actions: 'showProblems' }, { target: 'sending' }],
          close: 'closed',
          dismiss: 'closed',
        },
      },
      sending: {
        tags: 'writing',
        entry: ['clearProblems', 'reportStart'],
        invoke: {
          ...invoking('send'),
          onDone: [
            { guard: 'staysOpen', target: 'showingResult', actions: 'keepResult' },
            { target: 'confirmed', actions: 'keepResult' },
          ],
          onError: [
            { guard: 'noReply', target: 'unsure' },
            { guard: 'wasDeferred', target: 'deferred' },
            { guard: 'previewIsStale', target: 'loading', actions: REFUSED },
            { target: 'asking', actions: REFUSED },
          ],
        },
        ...patiently('#confirmation.sending'),
      },
      unsure: unsure({
        // Sent again with its key, it records nothing and gets the reply that was lost.
        saved: { target: '#confirmation.sending' },
        notSaved: { target: '#confirmation.asking', actions: ['showNotSaved', 'reportEnd'] },
        postponed: { target: 'closed', actions: 'reportEnd' },
      }),
      showingResult: { entry: 'reportSuccess', on: { dismiss: 'closed' } },
      confirmed: { type: 'final', output: newsOf },
      deferred: { type: 'final', output: deferred },
      closed: { type: 'final' },
    },
  });
  return Object.assign(machine, { isOffered: config.isOffered });
}
