import { z } from 'zod';
import { emailConfirmation } from '../../../src/contract/auth';
import { idParams } from '../../../src/contract/fields';
import { emailLinkSent, newEmail, ownNewEmail } from '../../../src/contract/security';
import { withPassword } from '../../people/signIn/withPassword';
import { changeMembersEmail, changeOwnEmail, confirmEmail } from '../../people/users/email';
import { signedIn, staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';

const message = 'A link has been mailed to the new address, which takes effect once the link is used.';

export function emailRoutes(routes: Routes): void {
  const { runtime } = routes;

  routes.guarded(
    'POST /auth/email/change',
    {
      summary: "Ask to add or change one's own email address",
      access: signedIn,
      body: ownNewEmail,
      reply: emailLinkSent,
      message,
    },
    async (caller, { body }, { request }) => {
      const writeOwn = await withPassword(runtime, caller, body.currentPassword, request.ip);
      return writeOwn('users.changeOwnEmail', (scope, account) => changeOwnEmail(scope, account, body.emailAddress));
    },
  );

  routes.write(
    'POST /users/:id/email',
    {
      summary: "Ask to add or change a member's email address",
      access: staffWith('users:update'),
      action: 'users.changeEmail',
      params: idParams,
      body: newEmail,
      mayDefer: true,
      reply: emailLinkSent,
      message,
    },
    (scope, { params, body }) => changeMembersEmail(scope, params.id, body.emailAddress),
  );

  routes.open(
    'POST /auth/email/confirm',
    {
      summary: "Confirm a new email address with its link's code",
      body: emailConfirmation,
      reply: z.null(),
      message: 'Your email address has been confirmed.',
    },
    ({ body }) => confirmEmail(runtime, body.verificationCode).then(() => null),
  );
}
