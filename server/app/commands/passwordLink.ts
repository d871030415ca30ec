import { issuePasswordLink, lifetimeOf } from '../../people/signIn/passwordLinks';
import { findFactor, removeFactor } from '../../people/signIn/secondFactor';
import { endSignIns } from '../../people/signIn/signIns';
import { StartupError } from '../../platform/process/settings';
import type { Runtime } from '../../platform/write/scope';
import { write } from '../../platform/write/write';
import type { Command } from './command';
import { accountNamed, USER, withRuntime } from './runtime';

export async function printPasswordLink(runtime: Runtime, name: string): Promise<void> {
  const account = await accountNamed(runtime, name);
  if (!account.active) throw new StartupError(`User ${account.username} is deactivated, so a link would not work.`);
  const request = { actor: null, cooperativeId: account.cooperativeId, action: 'passwords.issueLink' };
  const link = await write(runtime, request, (scope) => issuePasswordLink(scope, account));
  console.log(`Choose the password of user ${account.username} at ${link}`);
  console.log(`The link works once, for ${lifetimeOf(account).words}.`);
}

/** The phone may be in other hands, so every sign-in ends too. */
async function clearSecondFactor(runtime: Runtime, name: string): Promise<void> {
  const account = await accountNamed(runtime, name);
  const { id, username, cooperativeId } = account;
  if (!(await findFactor(runtime.database.reader, id))) return console.log(`User ${username} has no second factor.`);
  await write(runtime, { actor: null, cooperativeId, action: 'secondFactors.clear' }, async (scope) => {
    await removeFactor(scope, account);
    await endSignIns(scope.db, id);
  });
  console.log(`The second factor of user ${username} is cleared, and their sign-ins have ended.`);
}

export const passwordLink: Command = {
  summary: "Print a link for choosing a user's password",
  subject: USER,
  flags: { 'clear-second-factor': "Also remove the user's second factor, and end their sign-ins" },
  run: ({ subject, flags }) =>
    withRuntime(async (runtime) => {
      await printPasswordLink(runtime, subject);
      if (flags.has('clear-second-factor')) await clearSecondFactor(runtime, subject);
    }),
};
