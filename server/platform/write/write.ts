import { ZERO } from '../../../src/domain/money';
import { Refusal } from '../base/refusal';
import { inChunks } from '../base/sets';
import { inGroup } from '../db/groupCommit';
import type { Db, Tables } from '../db/tables';
import { addToTallies, type TallyChange } from '../db/tallies';
import { auditColumns, type AuditColumns, type AuditSubject } from './audit';
import { earlierResult, keepResult, type Idempotency } from './keys';
import { livingReaders, type Notice } from './notice';
import { openScope, type Caller, type Runtime, type Scope } from './scope';
import type { Terms } from './secondOfficer';
import { holdUnstored, type Unstored } from './unstored';

export interface Mail {
  /** The member to whom it goes, and with whose erasure it is removed. */
  memberId?: number;
  /** The same, for a mail about a sign-in. */
  userId?: number;
  recipient: string;
  subject: string;
  body: string;
  /** Someone is waiting for it, so it goes ahead of the rest. */
  urgent?: 1;
  /** When its link stops working. From then on it is not sent. */
  expiresAt?: string;
  /** It is for a member whom this write erases, so it never enters the database. */
  unstored?: true;
}

export interface WriteScope extends Scope {
  publicUrl: string;
  /** Names a record that this write changed. People are named by id only, so that erasing one leaves the log whole. */
  audit(kind: 'cooperative' | 'user' | 'member', id: number, details?: object): void;
  audit(kind: string, subject: AuditSubject, details?: object): void;
  /** Queued with the write, and sent only once it has committed. */
  mail(mail: Mail): void;
  /** The same, to an 11-digit phone number. It is dropped where no provider is set up. */
  sms(text: Omit<Mail, 'subject'>): void;
  /** Stored with the write, for the bell in the top bar. */
  notify(notice: Notice): void;
  /** Moves a list's running count as the write ends. */
  tally(change: TallyChange): void;
  seconded?: Seconded;
  /** The caller wants to be asked before a request is saved that equals a pending one. */
  refusesRepeat?: boolean;
  /** A further write in this one's transaction, with an actor and audit records of its own. */
  writeAs(
    request: Pick<Write, 'actor' | 'action' | 'seconded'>,
    work: (scope: WriteScope) => Promise<unknown>,
  ): Promise<void>;
}

/** For a write that carries out a proposal, which a second officer has approved. */
interface Seconded {
  reference: string;
  /** Refuses terms other than those that were approved. */
  check(terms: Terms): void;
}

export interface Write extends Caller {
  /** What the audit log calls it, such as `contributions.decide`. */
  action: string;
  idempotency?: Idempotency;
  refusesRepeat?: boolean;
  seconded?: Seconded;
}

/** The body of `write`, for the rare caller that must hold the transaction itself. */
export async function writeIn<Result>(
  tx: Db,
  runtime: Runtime,
  request: Write,
  work: (scope: WriteScope) => Promise<Result>,
): Promise<{ result: Result; mailed: boolean; unstored: Unstored[] }> {
  const { cooperativeId, action, idempotency, refusesRepeat, seconded } = request;
  await runtime.database.lockCooperative(tx, cooperativeId);
  const actor = request.confirm ? await request.confirm(tx) : request.actor;
  const earlier = idempotency && (await earlierResult(tx, idempotency));
  if (earlier) return { result: JSON.parse(earlier) as Result, mailed: false, unstored: [] };

  const scope = await openScope(runtime, { ...request, actor }, tx);
  const subjects: Partial<AuditColumns>[] = [];
  const mails: (Mail & Pick<Tables['outbox'], 'channel'>)[] = [];
  const notices: Notice[] = [];
  const tallies: TallyChange[] = [];
  const within: { mailed: boolean; unstored: Unstored[] }[] = [];
  const result = await work({
    ...scope,
    publicUrl: runtime.publicUrl,
    audit: (...[kind, subject, details]: Parameters<typeof auditColumns>) =>
      subjects.push(auditColumns(kind, subject, seconded ? { ...details, proposal: seconded.reference } : details)),
    mail: (mail) => mails.push({ ...mail, channel: 'MAIL' }),
    sms(text) {
      if (runtime.smsAvailable) mails.push({ ...text, subject: '', channel: 'SMS' });
    },
    notify: (notice) => notices.push(notice),
    tally: (change) => tallies.push(change),
    seconded,
    refusesRepeat,
    async writeAs(inner, innerWork) {
      within.push(await writeIn(tx, runtime, { ...inner, cooperativeId, origin: scope.origin }, innerWork));
    },
  });

  const at = scope.now.toISOString();
  const isForTheLiving = await livingReaders(scope, [...mails, ...notices]);
  const actorId = actor?.id ?? null;
  if (subjects.length === 0) subjects.push({});
  tallies.push({ list: 'auditRecords', part: '', count: subjects.length, amount: ZERO });
  await addToTallies(tx, cooperativeId, tallies);
  await inChunks(subjects, (chunk) =>
    tx
      .insertInto('auditRecords')
      .values(chunk.map((subject) => ({ cooperativeId, action, actorId, recordedAt: at, ...subject })))
      .execute(),
  );
  await inChunks(
    mails.filter((mail) => !mail.unstored && isForTheLiving(mail)),
    (chunk) =>
      tx
        .insertInto('outbox')
        .values(chunk.map((mail) => ({ ...mail, cooperativeId, dueAt: at })))
        .execute(),
  );
  await inChunks(notices.filter(isForTheLiving), (chunk) =>
    tx
      .insertInto('notifications')
      .values(chunk.map((notice) => ({ cooperativeId, createdAt: at, ...notice })))
      .execute(),
  );
  if (idempotency) await keepResult(tx, idempotency, result, at);
  const unstored = mails
    .filter((mail) => mail.unstored)
    .map((mail) => ({ ...mail, senderName: scope.cooperative.name }));
  return {
    result,
    mailed: mails.length > 0 || within.some(({ mailed }) => mailed),
    unstored: [...unstored, ...within.flatMap((inner) => inner.unstored)],
  };
}

/**
 * The one way to change a cooperative's records. One writer at a time runs `work`, and its changes, audit records,
 * notices and idempotency key commit together or not at all. Hash passwords and parse files before calling it.
 */
export async function write<Result>(
  runtime: Runtime,
  request: Write,
  work: (scope: WriteScope) => Promise<Result>,
): Promise<Result> {
  try {
    const { writer } = runtime.database;
    const { result, mailed, unstored } = await inGroup(writer, request.cooperativeId, (tx) =>
      writeIn(tx, runtime, request, work),
    );
    if (unstored.length > 0) holdUnstored(runtime.database, unstored);
    if (mailed) runtime.mailQueued();
    return result;
  } catch (error) {
    // Only another cooperative can get between a service's check and its insert, over a name unique to the server.
    if (runtime.database.isDuplicate(error)) throw new Refusal(409, 'Someone has just saved the same details.');
    throw error;
  }
}

/** A job of the server's own, in each cooperative where it is due. `work` looks again, since another process may have done it. */
export async function writeWhereDue(
  runtime: Runtime,
  action: string,
  isDue: (scope: Scope) => Promise<unknown>,
  work: (scope: WriteScope) => Promise<void>,
): Promise<void> {
  for (const { id } of await runtime.database.reader.selectFrom('cooperatives').select('id').execute()) {
    const caller = { actor: null, cooperativeId: id };
    if (await isDue(await openScope(runtime, caller))) await write(runtime, { ...caller, action }, work);
  }
}
