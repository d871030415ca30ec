import { newConfiguration } from '../../../src/domain/configuration';
import { DEFAULT_TIME_ZONE } from '../../../src/domain/days';
import type { Db } from '../../platform/db/tables';
import { loadCooperative, type Cooperative, type Runtime } from '../../platform/write/scope';
import { write, writeIn } from '../../platform/write/write';
import { findAccount } from '../directory/actors';
import { issuePasswordLink } from '../signIn/passwordLinks';
import { register } from '../users/service';

export interface Founding {
  name: string;
  codePrefix: string;
  profile?: Cooperative['profile'];
  superadmin: { username: string; firstName: string; lastName: string; emailAddress?: string };
  passwordHash: string | null;
}

const NO_PROFILE = { contacts: { address: null, phoneNumber: null, emailAddress: null }, testimonials: [] };

export async function firstCooperative(db: Db): Promise<Cooperative | undefined> {
  const first = await db.selectFrom('cooperatives').select('id').orderBy('id').limit(1).executeTakeFirst();
  return first && loadCooperative(db, first.id);
}

async function insertCooperative(tx: Db, runtime: Runtime, founding: Founding): Promise<number> {
  const { name, codePrefix, profile = NO_PROFILE, superadmin, passwordHash } = founding;
  const { id } = await tx
    .insertInto('cooperatives')
    .values({
      name,
      codePrefix,
      timeZone: DEFAULT_TIME_ZONE,
      configuration: JSON.stringify(newConfiguration(codePrefix)),
      profile: JSON.stringify(profile),
      createdAt: runtime.clock.now().toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await writeIn(tx, runtime, { actor: null, cooperativeId: id, action: 'cooperatives.found' }, (scope) =>
    register(scope, { emailAddress: null, phoneNumber: null, ...superadmin, roleNames: ['superadmin'] }, passwordHash),
  );
  return id;
}

/** Makes a cooperative with its first superadmin, and returns its id. */
export const foundCooperative = (runtime: Runtime, founding: Founding): Promise<number> =>
  runtime.database.writer.transaction().execute((tx) => insertCooperative(tx, runtime, founding));

/** Does nothing on a server that has a cooperative, even when two processes start together. */
export async function foundFirstCooperative(runtime: Runtime, passwordHash: string | null): Promise<void> {
  await runtime.database.writer.transaction().execute(async (tx) => {
    await runtime.database.lockServer(tx);
    if (await firstCooperative(tx)) return;
    const superadmin = { username: 'superadmin', firstName: 'Super', lastName: 'Admin' };
    await insertCooperative(tx, runtime, { name: 'Amana Cooperative', codePrefix: 'COOP', superadmin, passwordHash });
  });
}

/** A link to set the first superadmin's password, while there is none. Each start makes one, in case one was missed. */
export async function firstPasswordLink(runtime: Runtime): Promise<string | undefined> {
  const account = await findAccount(runtime.database.reader, 'superadmin');
  if (!account || account.passwordHash) return undefined;
  const request = { actor: null, cooperativeId: account.cooperativeId, action: 'passwords.issueLink' };
  return write(runtime, request, (scope) => issuePasswordLink(scope, account));
}
