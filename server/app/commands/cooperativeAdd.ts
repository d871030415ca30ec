import { z } from 'zod';
import { code, requiredText } from '../../../src/contract/fields';
import { newUser } from '../../../src/contract/users';
import { prefixProblem } from '../../people/cooperatives/prefix';
import { foundCooperative } from '../../people/cooperatives/service';
import { StartupError } from '../../platform/process/settings';
import type { Command } from './command';
import { printPasswordLink } from './passwordLink';
import { withRuntime } from './runtime';

const founding = z.object({
  name: requiredText,
  prefix: code,
  username: newUser.shape.username,
  'first-name': requiredText.default('Super'),
  'last-name': requiredText.default('Admin'),
  email: newUser.shape.emailAddress,
});

export const cooperativeAdd: Command = {
  summary: 'Add a cooperative with its first superadmin',
  options: {
    name: { meaning: "The cooperative's name", required: true },
    prefix: { meaning: 'Up to 10 letters that start its membership codes', required: true },
    username: { meaning: "The superadmin's username, new to this server", required: true },
    'first-name': { meaning: "The superadmin's first name" },
    'last-name': { meaning: "The superadmin's last name" },
    email: { meaning: "The superadmin's email address" },
  },
  async run({ options }) {
    const { data, error } = founding.safeParse(options, { error: () => 'is too long' });
    if (error)
      throw new StartupError(error.issues.map((issue) => `--${issue.path.join()} ${issue.message}.`).join(' '));
    const { name, prefix, username, 'first-name': firstName, 'last-name': lastName, email } = data;
    const superadmin = { username, firstName, lastName, ...(email && { emailAddress: email }) };
    await withRuntime(
      async (runtime) => {
        const problem = await prefixProblem(runtime.database.reader, prefix);
        if (problem) throw new StartupError(problem);
        await foundCooperative(runtime, { name, codePrefix: prefix, superadmin, passwordHash: null });
        console.log(`Added ${name}, whose membership codes start with ${prefix}.`);
        await printPasswordLink(runtime, username);
      },
      { mayCreate: true },
    );
  },
};
