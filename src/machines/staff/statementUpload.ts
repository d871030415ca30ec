import { assign, fromPromise, setup } from 'xstate';
import type { StatementTerms } from '../../api/bank';
import type { StatementReading } from '../../contract/bank';
import type { Mapping } from '../../contract/layouts';
import { serverMessage } from '../../domain/failure';
import { mustExist } from '../../domain/mustExist';
import { plural } from '../../domain/text';
import { errorIn, invoking, newsIn, output, type News, type Opened } from '../env';
import { reporting, succeeded } from '../kit/writing';
import {
  confirmed,
  matchingOf,
  restructured,
  unanswered,
  withChange,
  type Matching,
  type Structure,
} from './uploadMatching';

type Typed = Omit<StatementTerms, 'mapping'>;

interface Context extends Opened {
  file?: File;
  terms: StatementTerms;
  reading?: StatementReading;
  matching?: Matching;
  failure?: string;
}

type Event =
  | { type: 'file.drop'; file: File }
  | { type: 'change'; typed: Partial<Typed> }
  | { type: 'matching.change'; mapping: Mapping }
  | { type: 'matching.restructure'; structure: Structure }
  | { type: 'matching.open' | 'submit' | 'back' | 'dismiss' };

const UNREAD = 'Could not read the statement.';
const UNSAVED = 'The statement may not have been stored. It is safe to send it again.';

/** A statement is read, shown, and only then stored. Its columns are matched as those of any sheet are. */
export const statementUpload = setup({
  types: {} as { input: Opened; context: Context; events: Event; tags: 'writing'; output: News },
  actors: {
    read: fromPromise<StatementReading, Context>(({ input: { env, file, terms }, signal }) =>
      env.api.bank.preview(mustExist(file), terms, signal),
    ),
    send: fromPromise<StatementReading, Context>(({ input: { env, file, terms } }) =>
      env.api.bank.upload(mustExist(file), terms),
    ),
  },
  guards: {
    hasFile: ({ context }) => context.file !== undefined,
    wasAsked: (_, { questions }: StatementReading) => !!questions?.length,
    wasAnswered: ({ context }) => Object.keys(context.terms.mapping).length > 0,
    hasUnanswered: ({ context }) => unanswered('statement', mustExist(context.matching)).length > 0,
    leavesWorksheet: (_, { worksheets }: Structure) => worksheets?.length !== 0,
    addsLines: ({ context }) => !!context.reading?.added,
  },
  actions: {
    setFile: assign(({ context }, file: File) => ({ file, terms: { ...context.terms, mapping: {} } })),
    setTyped: assign(({ context }, typed: Partial<Typed>) => ({ terms: { ...context.terms, ...typed } })),
    keepReading: assign(({ context }, reading: StatementReading) => ({
      reading,
      matching: matchingOf(mustExist(reading.layout), reading.questions ?? [], context.terms.mapping),
    })),
    choose: assign(({ context }, change: Mapping) => {
      const matching = mustExist(context.matching);
      return { matching: { ...matching, mapping: withChange(matching, change) }, failure: undefined };
    }),
    restructure: assign(({ context }, change: Structure) => ({
      terms: { ...context.terms, mapping: restructured(mustExist(context.matching), change) },
    })),
    useAnswers: assign(({ context }) => ({
      terms: { ...context.terms, mapping: confirmed(mustExist(context.matching)) },
    })),
    askForAnswers: assign({ failure: 'Answer the questions above first.' }),
    showFailure: assign(({ event }, usual: string) => ({ failure: serverMessage(errorIn(event)) ?? usual })),
    clearFailure: assign({ failure: undefined }),
    ...reporting<Context, Event>(),
  },
}).createMachine({
  id: 'statementUpload',
  context: ({ input }) => ({ ...input, terms: { mapping: {}, account: '', openingBalance: '' } }),
  output: newsIn,
  initial: 'choosing',
  states: {
    choosing: {
      description: 'It asks for a file, and for what the file may not say.',
      on: {
        change: { actions: { type: 'setTyped', params: ({ event }) => event.typed } },
        'file.drop': { target: 'reading', actions: { type: 'setFile', params: ({ event }) => event.file } },
        submit: { guard: 'hasFile', target: 'reading' },
        dismiss: 'closed',
      },
    },
    reading: {
      description: 'The server reads the file, and stores nothing.',
      entry: 'clearFailure',
      invoke: {
        ...invoking('read'),
        onDone: [
          {
            guard: { type: 'wasAsked', params: output },
            target: 'matching',
            actions: { type: 'keepReading', params: output },
          },
          { target: 'previewing', actions: { type: 'keepReading', params: output } },
        ],
        onError: [
          { guard: 'wasAnswered', target: 'matching', actions: { type: 'showFailure', params: UNREAD } },
          { target: 'choosing', actions: { type: 'showFailure', params: UNREAD } },
        ],
      },
      on: { dismiss: 'closed' },
    },
    matching: {
      description: 'The officer says how the sheet is to be read.',
      on: {
        'matching.change': { actions: { type: 'choose', params: ({ event }) => event.mapping } },
        'matching.restructure': {
          guard: { type: 'leavesWorksheet', params: ({ event }) => event.structure },
          target: 'reading',
          actions: { type: 'restructure', params: ({ event }) => event.structure },
        },
        submit: [
          { guard: 'hasUnanswered', actions: 'askForAnswers' },
          { target: 'reading', actions: 'useAnswers' },
        ],
        back: { target: 'choosing', actions: 'clearFailure' },
        dismiss: 'closed',
      },
    },
    previewing: {
      description: 'What it would add is summed up.',
      on: {
        submit: { guard: 'addsLines', target: 'sending' },
        'matching.open': { target: 'matching', actions: 'clearFailure' },
        back: { target: 'choosing', actions: 'clearFailure' },
        dismiss: 'closed',
      },
    },
    sending: {
      description: 'Its new lines are being stored.',
      tags: 'writing',
      entry: ['clearFailure', 'reportStart'],
      invoke: {
        ...invoking('send'),
        onDone: 'stored',
        onError: { target: 'previewing', actions: [{ type: 'showFailure', params: UNSAVED }, 'reportFailure'] },
      },
    },
    stored: {
      description: 'Its new lines are stored.',
      type: 'final',
      output: ({ context }) => succeeded(`${plural(context.reading?.added ?? 0, 'line')} added.`),
    },
    closed: { description: 'The officer has left it.', type: 'final' },
  },
});
