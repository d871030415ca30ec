import type { Updateable } from 'kysely';
import { foundCooperative } from '../../../server/people/cooperatives/service';
import { findActor } from '../../../server/people/directory/actors';
import { register } from '../../../server/people/users/service';
import { hashPassword } from '../../../server/platform/base/passwords';
import type { Tables } from '../../../server/platform/db/tables';
import { write, type WriteScope } from '../../../server/platform/write/write';
import { getUser } from '../../../server/reading/people/users';
import { newUser, type NewUser } from '../../../src/contract/users';
import { newConfiguration, type Configuration } from '../../../src/domain/configuration';
import type { Role } from '../../../src/domain/permissions';
import type { EmptyApp } from './app';
import { ok, type Sending } from './client';
import { PNG } from './files';

export const PASSWORD = 'correct horse';
const passwordHash = await hashPassword(PASSWORD);

export type Society = Awaited<ReturnType<typeof foundSociety>>;
export type TestMember = Awaited<ReturnType<Society['addMember']>>;

export const userDetails = (username: string, given: object = {}): NewUser => ({
  firstName: 'Ada',
  lastName: 'Obi',
  username,
  emailAddress: `${username}@example.com`,
  phoneNumber: '08031234567',
  password: PASSWORD,
  ...given,
});

export const verdicts = (records: { referenceNumber: string }[], contributionStatus: string, comment?: string) =>
  records.map((record) => ({ contributionReferenceNumber: record.referenceNumber, contributionStatus, comment }));

/** A cooperative with its officers. Usernames are unique to the server, so outside COOP they end with the prefix. */
export async function foundSociety(app: EmptyApp, codePrefix: string) {
  const named = (name: string) => (codePrefix === 'COOP' ? name : `${name}.${codePrefix.toLowerCase()}`);
  const superadmin = { username: named('superadmin'), firstName: 'Hauwa', lastName: 'Sani' };
  const founding = { name: `${codePrefix} Society`, codePrefix, superadmin, passwordHash };
  const cooperativeId = await foundCooperative(app.runtime, founding);

  /** Runs services directly, in one write. */
  const act = async <T>(work: (scope: WriteScope) => Promise<T>, userId?: number) => {
    const actor = (userId && (await findActor(app.db, userId, 0))) || null;
    return write(app.runtime, { actor, cooperativeId, action: 'test' }, work);
  };
  const as = (id: number) => ({ id, ...app.asUser(id) });

  async function addOfficer(role: Role, username: string = role) {
    const details = { ...superadmin, username: named(username), emailAddress: null, phoneNumber: null };
    return as((await act((scope) => register(scope, { ...details, roleNames: [role] }, passwordHash))).id);
  }

  const founder = app.db.selectFrom('users').select('id').where('cooperativeId', '=', cooperativeId);
  const officers = {
    superadmin: as((await founder.executeTakeFirstOrThrow()).id),
    admin: await addOfficer('admin'),
    secretary: await addOfficer('secretary'),
  };
  let members = 0;

  /** Only a password of the member's own goes through the route, which would hash the usual one again each time. */
  async function registered(details: NewUser) {
    if (details.password !== PASSWORD) return ok(officers.admin.post('/auth/register', details));
    const { id } = await act((scope) => register(scope, newUser.parse(details), passwordHash), officers.admin.id);
    return ok(officers.admin.get(`/users/${id}`));
  }

  /** Registered, and not yet verified. */
  async function addApplicant(given: Partial<NewUser> = {}) {
    const user = await registered(userDetails(named(`member${++members}`), given));
    const client = as(user.id);
    const { id: memberId, membershipCode: code } = user.members[0];
    let proof: Promise<string> | undefined;
    /** An item for `POST /contributions`, with the member's own proof. */
    const item = async (contributionDate: string, more: object = {}) => ({
      membershipCode: code,
      contributionDate,
      evidenceOfPaymentImageUrl: await (proof ??= ok(client.upload(PNG))),
      ...more,
    });
    return {
      ...client,
      user,
      memberId,
      code,
      item,
      profile: () => ok(client.get(`/members/${code}`)),
      setMandate: (amount: number, startDate: string, sending?: Sending) =>
        client.post('/mandates', { membershipCode: code, name: 'Monthly', amount, startDate, active: true }, sending),
      /** One item for each date. */
      pay: async (dates: string[], more?: object) =>
        client.post('/contributions', await Promise.all(dates.map((date) => item(date, more)))),
      /** Sets a standing directly, without the steps that lead to it. */
      become: (flags: Updateable<Tables['members']>) =>
        app.db.updateTable('members').set(flags).where('id', '=', memberId).execute(),
    };
  }

  /** Approved, with no mandate. */
  async function addMember(given?: Partial<NewUser>) {
    const member = await addApplicant(given);
    await ok(officers.admin.get(`/auth/verify/email/${member.user.emailVerificationCode}`));
    return member;
  }

  async function approvedMandate(member: Awaited<ReturnType<typeof addMember>>, amount: number, startDate: string) {
    const { id } = await ok(member.setMandate(amount, startDate));
    return ok(officers.secretary.post(`/mandates/${id}/approve`));
  }

  /** A new cooperative's configuration, but for `change`. */
  async function reconfigure(change: Partial<Configuration> = {}) {
    const configuration = JSON.stringify({ ...newConfiguration(codePrefix), ...change });
    await app.db.updateTable('cooperatives').set({ configuration }).where('id', '=', cooperativeId).execute();
  }

  return {
    ...officers,
    cooperativeId,
    act,
    addOfficer,
    addApplicant,
    addMember,
    approvedMandate,

    /** A member who has yet to choose a password. */
    async addImported(given?: Partial<NewUser>) {
      const details = newUser.parse(userDetails(named(`member${++members}`), given));
      return act(async (scope) => getUser(scope, (await register(scope, details, null)).id));
    },

    /** Approved, with an approved mandate of ₦10,000 a month from January 2027. */
    async addSaver(given?: Partial<NewUser>) {
      const member = await addMember(given);
      return { ...member, mandate: await approvedMandate(member, 10_000, '01-01-2027') };
    },

    decide: (...decision: Parameters<typeof verdicts>) =>
      officers.admin.post('/contributions/status', verdicts(...decision)),

    /** One group differs from a new cooperative's configuration. Amounts are in kobo. */
    configure: <Group extends Exclude<keyof Configuration, 'requireSecondOfficer' | 'loanKinds'>>(
      group: Group,
      change: Partial<Configuration[Group]>,
    ) => reconfigure({ [group]: { ...newConfiguration(codePrefix)[group], ...change } }),
    reconfigure,
  };
}
