import { codeKey } from '../../../src/domain/text';
import { addProfile } from '../../people/users/profiles';
import { write } from '../../platform/write/write';
import type { Command } from './command';
import { accountNamed, cooperativeWith, USER, withRuntime } from './runtime';

export const profileAdd: Command = {
  summary: 'Give a user a further member profile',
  subject: USER,
  options: { cooperative: { meaning: "The prefix of its membership codes; by default the user's own cooperative" } },
  run: ({ subject, options: { cooperative } }) =>
    withRuntime(async (runtime) => {
      const account = await accountNamed(runtime, subject);
      const cooperativeId = cooperative ? await cooperativeWith(runtime, codeKey(cooperative)) : account.cooperativeId;
      const request = { actor: null, cooperativeId, action: 'members.addProfile' };
      const added = await write(runtime, request, async (scope) => {
        const { code } = await addProfile(scope, account);
        return `User ${account.username} is now member ${code} of ${scope.cooperative.name}.`;
      });
      console.log(added);
    }),
};
