import assert from 'node:assert/strict';
import { login } from '../../../src/machines/public/login';
import type { Model, Outcome, Run, Step } from '../../../tools/harness/model';
import { NOW } from '../../../tools/harness/world';
import { PASSWORD } from '../../drivers/common';
import { ada, OFFLINE, refusal, TOKEN, UNREACHABLE } from '../../support/samples';
import { codeAt } from '../../support/server/authenticator';
import { at, RELOAD, wait, WRITE } from '../harness/steps';
import { PURPOSES } from '../purposes/signIn';

type Asked = 'password' | 'appCode' | 'recoveryCode';

export interface Facts {
  state: string;
  /** What the page asks for, or last asked for. */
  asked: Asked;
  values: { uniqueParameter: string; password: string; secondFactorCode: string };
  problems: { form?: string; secondFactorCode?: string };
}

export const SECRET = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
export const CODES = { appCode: codeAt(SECRET, NOW), recoveryCode: 'K7QM-2XPD-WF4H-R6TA' };

const CALL = 'auth.login';
const WRONG_PASSWORD = 'Invalid username or password.';
const WRONG_CODE = 'That code is wrong, or has already been used.';
const TOO_MANY = 'Too many wrong codes. Please use a recovery code, or try again in 15 minutes.';
const BLANK = 'Please enter the code.';
export const SPENT = 'That recovery code is now used up. If your phone is lost, set up a new one under My Profile.';

const typingCode = at('appCode.editing', 'recoveryCode.editing');
const sendingCode = at('appCode.sending', 'recoveryCode.sending');
const sending = (facts: Facts): boolean => at('password.sending')(facts) || sendingCode(facts);

const asks = (asked: Asked, { values }: Facts, cleared = {}) => ({
  state: `${asked}.editing`,
  asked,
  values: { ...values, secondFactorCode: '', ...cleared },
  problems: {},
});

function sends({ asked, values }: Facts): Outcome<Facts> {
  const { uniqueParameter, password } = values;
  return {
    state: `${asked}.sending.waiting`,
    problems: {},
    requests: [[CALL, asked === 'password' ? { uniqueParameter, password } : values]],
    tells: [WRITE.started],
    result: 'The button is busy.',
  };
}

const refused = ({ asked }: Facts, problems: Facts['problems']): Outcome<Facts> => ({
  state: `${asked}.editing`,
  problems,
  tells: [WRITE.failed],
  result: `"${problems.form ?? problems.secondFactorCode}" is shown, and what was typed stays.`,
});

const fails = (error: unknown) => ({
  event: ({ asked }: Facts) => ({ type: `xstate.error.actor.${asked}`, error }),
  perform: ({ world }: Run) => world.network.fail(CALL, error),
});

const patience = ({ asked }: Facts) => wait(30_000, 'patience', `signIn.${asked}.sending.waiting`);

const steps: Step<Facts>[] = [
  {
    name: 'Type the username and password',
    event: { type: 'change', values: { uniqueParameter: ada.username, password: PASSWORD } },
    when: (facts) => at('password.editing')(facts) || typingCode(facts),
    worthTrying: at('password'),
    outcome: ({ values }) => ({
      values: { ...values, uniqueParameter: ada.username, password: PASSWORD },
      problems: {},
      result: 'The password is hidden.',
    }),
  },
  {
    name: 'Press Sign In',
    event: { type: 'submit' },
    when: at('password.editing'),
    // The browser does not send a form with a blank field.
    worthTrying: ({ values }) => values.password !== '',
    outcome: sends,
  },
  {
    name: 'The server refuses the password',
    ...fails(refusal(401)),
    when: at('password.sending'),
    outcome: (facts) => refused(facts, { form: WRONG_PASSWORD }),
  },
  {
    name: 'The server asks for a code',
    ...fails(refusal(401, 'Enter the code from your authenticator app.', 'secondFactorCode')),
    when: at('password.sending'),
    outcome: (facts) => ({
      ...asks('appCode', facts),
      tells: [WRITE.failed],
      result: "Second Factor asks for the app's code. No error is shown, and no one is signed in.",
    }),
  },
  {
    name: 'Type the code',
    event: ({ asked }) => ({ type: 'change', values: { secondFactorCode: CODES[asked] ?? CODES.appCode } }),
    when: (facts) => at('password.editing')(facts) || typingCode(facts),
    worthTrying: typingCode,
    outcome: ({ asked, values }) => ({
      values: { ...values, secondFactorCode: CODES[asked] },
      problems: {},
      result: 'It stands in its field.',
    }),
  },
  {
    name: 'Press Verify',
    event: { type: 'submit' },
    when: typingCode,
    outcome: (facts) =>
      facts.values.secondFactorCode
        ? sends(facts)
        : { problems: { secondFactorCode: BLANK }, result: `"${BLANK}" is shown.` },
  },
  {
    name: 'The server signs the user in',
    event: ({ asked }) => ({ type: `xstate.done.actor.${asked}`, output: { token: TOKEN, user: ada } }),
    perform: ({ world }) => world.network.answer(CALL, { token: TOKEN, user: ada }),
    when: sending,
    outcome({ asked }) {
      const advice = { type: 'toast.show', toast: { kind: 'blank', message: SPENT, lifetime: 10_000 } };
      const isRecovery = asked === 'recoveryCode';
      return {
        state: 'signedIn',
        tells: [WRITE.succeeded, { type: 'login', token: TOKEN, user: ada }, ...(isRecovery ? [advice] : [])],
        result: `The dashboard is shown${isRecovery ? `, with the toast "${SPENT}"` : '.'}`,
      };
    },
  },
  {
    name: 'The server finds that the code has been used',
    ...fails(refusal(401, WRONG_CODE, 'secondFactorCode')),
    when: sendingCode,
    outcome: (facts) => refused(facts, { secondFactorCode: WRONG_CODE }),
  },
  {
    name: 'The server has had five wrong codes',
    ...fails(refusal(429, TOO_MANY)),
    when: at('appCode.sending'),
    outcome: (facts) => refused(facts, { form: TOO_MANY }),
  },
  {
    name: 'The password has been changed meanwhile',
    ...fails(refusal(401, WRONG_PASSWORD)),
    when: sendingCode,
    outcome: (facts) => ({
      ...asks('password', facts, { password: '' }),
      problems: { form: WRONG_PASSWORD },
      tells: [WRITE.failed],
      result: `Login is shown again, with "${WRONG_PASSWORD}"`,
    }),
  },
  {
    name: 'The network fails',
    ...fails(OFFLINE),
    when: sending,
    outcome: (facts) => ({
      ...refused(facts, { form: UNREACHABLE }),
      tells: [WRITE.failed, RELOAD],
    }),
  },
  {
    name: 'Wait 30 seconds',
    event: (facts) => patience(facts).event,
    perform: (run, facts) => patience(facts).perform(run),
    when: ({ state }) => state.endsWith('waiting'),
    outcome: ({ asked }) => ({ state: `${asked}.sending.slow`, result: 'Retry is offered.' }),
  },
  { name: 'Press Retry', event: { type: 'retry' }, when: ({ state }) => state.endsWith('slow'), outcome: sends },
  {
    name: 'Press Use a Recovery Code',
    event: { type: 'useRecoveryCode' },
    when: at('appCode.editing'),
    outcome: (facts) => ({ ...asks('recoveryCode', facts), result: 'An empty field asks for a recovery code.' }),
  },
  {
    name: 'Press Use the App',
    event: { type: 'useAppCode' },
    when: at('recoveryCode.editing'),
    outcome: (facts) => ({ ...asks('appCode', facts), result: "An empty field asks for the app's code." }),
  },
  {
    name: 'Press Back to Login',
    event: { type: 'startAgain' },
    when: typingCode,
    outcome: (facts) => ({
      ...asks('password', facts, { password: '' }),
      result: 'Login is shown, without the password.',
    }),
  },
];

export const model: Model<Facts> = {
  machine: login,
  who: 'a user of the cooperative',
  purposes: PURPOSES,
  starts: [
    {
      name: 'Open Login',
      input: (world) => ({ env: world.env(), subject: {} }),
      outcome: {
        state: 'password.editing',
        asked: 'password',
        values: { uniqueParameter: '', password: '', secondFactorCode: '' },
        problems: {},
        result: 'The username and password are asked for.',
      },
    },
  ],
  steps,
  forbidden: [{ type: 'discard' }],
  check(snapshot, facts) {
    assert.deepEqual([snapshot.context.values, snapshot.context.problems], [facts.values, facts.problems]);
    assert.equal(snapshot.hasTag('writing'), sending(facts));
    assert.equal(snapshot.hasTag('slow'), facts.state.endsWith('slow'));
  },
};
