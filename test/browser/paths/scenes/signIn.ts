import { recoveryHashOf } from '../../../../server/people/signIn/codes';
import type { Path } from '../../../../tools/harness/paths';
import type { Scene } from '../../../drivers/drive';
import { CODES, SECRET, type Facts } from '../../../model/models/signIn';
import { PASSWORD } from '../../../drivers/common';
import { wrongCodeAt } from '../../../support/server/authenticator';
import { ok } from '../../../support/server/client';
import type { Setting } from '../stage';

export async function signIn({ server, network, stage, open }: Setting, { moves }: Path<Facts>): Promise<Scene<Facts>> {
  const { db, ada, clock } = server;
  const recoveryHash = recoveryHashOf(CODES.recoveryCode);
  if (moves.some(({ facts }) => facts.asked !== 'password')) {
    const factor = { userId: ada.id, secret: SECRET, recoveryHashes: JSON.stringify([recoveryHash]) };
    await db.insertInto('secondFactors').values(factor).execute();
  }
  network.hold('auth.login');
  await open({ stored: { lastVisitedPage: 'login' } });

  /** The password is put back afterwards, for the path to go on with. */
  async function withAnotherPassword(): Promise<void> {
    const { passwordHash } = await db
      .selectFrom('users')
      .select('passwordHash')
      .where('id', '=', ada.id)
      .executeTakeFirstOrThrow();
    const setHash = (hash: string | null) =>
      db.updateTable('users').set({ passwordHash: hash }).where('id', '=', ada.id).execute();
    await setHash(null);
    await network.pass('auth.login', 401);
    await setHash(passwordHash);
  }
  const logInElsewhere = (secondFactorCode: string) =>
    ada.post('/auth/login', { uniqueParameter: 'ada', password: PASSWORD, secondFactorCode });

  return {
    stage,
    around: {
      'The server refuses the password': withAnotherPassword,
      'The password has been changed meanwhile': withAnotherPassword,
      'The server asks for a code': () => network.pass('auth.login', 401),
      async 'The server finds that the code has been used'(_, { before }) {
        await ok(logInElsewhere(CODES[before.asked]));
        await network.pass('auth.login', 401);
      },
      async 'The server has had five wrong codes'() {
        for (let count = 0; count < 5; count++) await logInElsewhere(wrongCodeAt(SECRET, clock.now()));
        await network.pass('auth.login', 429);
      },
    },
  };
}
