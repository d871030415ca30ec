import { assign, fromPromise, setup } from 'xstate';
import type { SignedIn } from '../../contract/auth';
import { causeOf, fieldsOf, statusOf } from '../../domain/failure';
import { errorIn, invoking, newsIn, output, toast, type News, type Opened } from '../env';
import type { Problems } from '../kit/formSetup';
import { DELAYS, patiently, reporting, succeeded, type WriteTag } from '../kit/writing';

type Values = Record<'uniqueParameter' | 'password' | 'secondFactorCode', string>;

/** The server keeps nothing between the steps, so the password is sent again with the code. */
interface Context extends Opened {
  values: Values;
  problems: Problems<Values>;
  news?: News;
}

type Event =
  | { type: 'change'; values: Partial<Values> }
  | { type: 'submit' | 'retry' | 'useAppCode' | 'useRecoveryCode' | 'startAgain' };

const WRONG_PASSWORD = 'Invalid username or password.';
const CODE_UNCHECKED = 'Could not check the code. Please try again.';
const RECOVERY_CODE_SPENT =
  'That recovery code is now used up. If your phone is lost, set up a new one under My Profile.';

const isAboutCode = (error: unknown): boolean => fieldsOf(error).some(({ path }) => path === 'secondFactorCode');

const chart = setup({
  types: {} as { input: Opened; context: Context; events: Event; tags: WriteTag; output: News },
  actors: {
    send: fromPromise<SignedIn, Context>(({ input: { env, values } }) => {
      const { secondFactorCode, ...credentials } = values;
      return env.api.auth.login(secondFactorCode ? values : credentials);
    }),
  },
  delays: DELAYS,
  guards: {
    codeIsBlank: ({ context }) => context.values.secondFactorCode.trim() === '',
    codeIsWanted: ({ event }) => isAboutCode(errorIn(event)),
    passwordIsRefused: ({ event }) => statusOf(errorIn(event)) === 401 && !isAboutCode(errorIn(event)),
  },
  actions: {
    ...reporting<Context, Event>(),
    setValues: assign(({ context }, values: Partial<Values>) => ({
      values: { ...context.values, ...values },
      problems: {},
    })),
    clearCode: assign(({ context }) => ({ values: { ...context.values, secondFactorCode: '' }, problems: {} })),
    clearPassword: assign(({ context }) => ({ values: { ...context.values, password: '' } })),
    clearProblems: assign({ problems: {} }),
    askForCode: assign({ problems: { secondFactorCode: 'Please enter the code.' } }),
    showFailure: assign(({ event }, otherwise: string) => {
      const error = errorIn(event);
      return { problems: { [isAboutCode(error) ? 'secondFactorCode' : 'form']: causeOf(error) ?? otherwise } };
    }),
    keepSignIn: assign((_, signedIn: SignedIn) => ({
      news: [succeeded(undefined), { type: 'login' as const, ...signedIn }],
    })),
    adviseOfRecovery: assign(({ context }) => ({
      news: [context.news, toast('blank', RECOVERY_CODE_SPENT, { lifetime: 10_000 })],
    })),
  },
});

const TYPING = { change: { actions: { type: 'setValues', params: valuesIn } } } as const;
const SENDING = { tags: 'writing', entry: ['clearProblems', 'reportStart'] } as const;
const ACCEPT = { type: 'keepSignIn', params: output } as const;
const refused = (otherwise: string) => [{ type: 'showFailure', params: otherwise }, 'reportFailure'] as const;

function valuesIn({ event }: { event: { values: Partial<Values> } }): Partial<Values> {
  return event.values;
}

/** The inside of a step that asks for a code. */
const askingFor = (step: 'appCode' | 'recoveryCode', description: string) =>
  chart.createStateConfig({
    description,
    initial: 'editing',
    states: {
      editing: {
        description: 'The code is typed.',
        on: {
          ...TYPING,
          submit: [{ guard: 'codeIsBlank', actions: 'askForCode' }, { target: 'sending' }],
          ...(step === 'appCode'
            ? { useRecoveryCode: { target: '#signIn.recoveryCode', actions: 'clearCode' } }
            : { useAppCode: { target: '#signIn.appCode', actions: 'clearCode' } }),
          startAgain: { target: '#signIn.password', actions: ['clearCode', 'clearPassword'] },
        },
      },
      sending: {
        description: 'The server checks the code.',
        ...SENDING,
        invoke: {
          ...invoking('send', step),
          onDone: { target: '#signIn.signedIn', actions: step === 'appCode' ? ACCEPT : [ACCEPT, 'adviseOfRecovery'] },
          onError: [
            {
              guard: 'passwordIsRefused',
              target: '#signIn.password',
              actions: ['clearCode', 'clearPassword', ...refused(WRONG_PASSWORD)],
            },
            { target: 'editing', actions: refused(CODE_UNCHECKED) },
          ],
        },
        ...patiently(`#signIn.${step}.sending`),
      },
    },
  });

/** The password and then, for a user who has a second factor, a code. */
export const login = chart.createMachine({
  id: 'signIn',
  context: ({ input }) => ({
    ...input,
    values: { uniqueParameter: '', password: '', secondFactorCode: '' },
    problems: {},
  }),
  output: newsIn,
  initial: 'password',
  states: {
    password: {
      description: 'The username and password are asked for.',
      initial: 'editing',
      states: {
        editing: { description: 'They are typed.', on: { ...TYPING, submit: 'sending' } },
        sending: {
          description: 'The server checks the password.',
          ...SENDING,
          invoke: {
            ...invoking('send', 'password'),
            onDone: { target: '#signIn.signedIn', actions: ACCEPT },
            onError: [
              { guard: 'codeIsWanted', target: '#signIn.appCode', actions: 'reportFailure' },
              { target: 'editing', actions: refused(WRONG_PASSWORD) },
            ],
          },
          ...patiently('#signIn.password.sending'),
        },
      },
    },
    appCode: askingFor('appCode', "The authenticator app's code is asked for."),
    recoveryCode: askingFor('recoveryCode', 'A recovery code is asked for instead.'),
    signedIn: { description: 'The session takes over.', type: 'final', output: ({ context }) => context.news },
  },
});
