import { issuePasswordLink, lifetimeOf } from '../../people/signIn/passwordLinks';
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

export const passwordLink: Command = {
  summary: "Print a link for choosing a user's password",
  subject: USER,
  run: ({ subject }) => withRuntime((runtime) => printPasswordLink(runtime, subject)),
};
