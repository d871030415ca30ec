import type { CooperativeProfile } from '../../../src/contract/cooperatives';
import type { BankAccount } from '../../../src/domain/banks';
import { newConfiguration, type Configuration } from '../../../src/domain/configuration';
import { dayAt, type Clock, type Day } from '../../../src/domain/days';
import { canAsOfficer, type Holder, type Permission } from '../../../src/domain/permissions';
import type { Database } from '../db/database';
import type { Db } from '../db/tables';

/** What lasts as long as the process. */
export interface Runtime {
  database: Database;
  clock: Clock;
  /** The base of links in mail. */
  publicUrl: string;
  /** Whether an SMS provider is set up. Without one, no SMS is queued. */
  smsAvailable?: boolean;
  /** Called after a commit that queued mail or an SMS. */
  mailQueued(): void;
}

export interface Actor extends Holder {
  id: number;
  cooperativeId: number;
  /** The user's own member profiles, in any cooperative. */
  profiles: { id: number; code: string; cooperativeId: number }[];
  /** Why an officer's roles are withheld just now, in the words of a refusal. */
  whyBarred?: string;
}

export interface Cooperative {
  id: number;
  name: string;
  timeZone: string;
  configuration: Configuration & { id: number };
  profile: Omit<CooperativeProfile, 'name'> & { paymentAccount?: BankAccount | null };
}

/** Everything that a query or a service may use: one cooperative, as one person, at one moment. */
export interface Scope {
  db: Db;
  /** Null when the server itself acts, or a visitor does. */
  actor: Actor | null;
  cooperative: Cooperative;
  now: Date;
  today: Day;
  /** The base of file addresses in a reply. */
  origin: string;
}

export interface Caller {
  actor: Actor | null;
  cooperativeId: number;
  origin?: string;
  /** The actor as `db` now has them. It refuses one who has lost the right to make this call since it began. */
  confirm?: (db: Db) => Promise<Actor>;
}

export async function loadCooperative(db: Db, id: number): Promise<Cooperative> {
  const row = await db.selectFrom('cooperatives').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  return {
    id,
    name: row.name,
    timeZone: row.timeZone,
    // A setting that is newer than the stored configuration has its default.
    configuration: { ...newConfiguration(), ...(JSON.parse(row.configuration) as Partial<Configuration>), id },
    profile: JSON.parse(row.profile) as Cooperative['profile'],
  };
}

export async function openScope(runtime: Runtime, caller: Caller, db = runtime.database.reader): Promise<Scope> {
  const cooperative = await loadCooperative(db, caller.cooperativeId);
  const now = runtime.clock.now();
  const origin = caller.origin ?? runtime.publicUrl;
  return { db, actor: caller.actor, cooperative, now, today: dayAt(now, cooperative.timeZone), origin };
}

export const ownsProfile = ({ actor }: Scope, memberId: number): boolean =>
  actor?.profiles.some((profile) => profile.id === memberId) ?? false;

/** A permission reaches other people's records only for staff, and only in their own cooperative. */
export const officerCan = ({ actor, cooperative }: Scope, permission: Permission): boolean =>
  actor?.cooperativeId === cooperative.id && canAsOfficer(actor, permission);

/** For a user's own profile in another cooperative. */
export async function scopeIn(scope: Scope, cooperativeId: number): Promise<Scope> {
  if (cooperativeId === scope.cooperative.id) return scope;
  const cooperative = await loadCooperative(scope.db, cooperativeId);
  return { ...scope, cooperative, today: dayAt(scope.now, cooperative.timeZone) };
}
