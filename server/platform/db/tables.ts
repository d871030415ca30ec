import type { Generated, Kysely } from 'kysely';
import type { AccountKind, EntryKind } from '../../../src/domain/books';
import type { Day, Month } from '../../../src/domain/days';
import type { DeathStatus, LeavingReason } from '../../../src/domain/leaving';
import type { ClosureStatus } from '../../../src/domain/members';
import type { Kobo } from '../../../src/domain/money';
import type { Role } from '../../../src/domain/permissions';
import type { BatchType } from '../../../src/domain/sheets';
import type { WithdrawalSource } from '../../../src/domain/withdrawals';
import type { BankTables } from './bankTables';
import type {
  Batched,
  Dated,
  Flag,
  Instant,
  Json,
  Owned,
  PayoutRequest,
  ReferencedRequest,
  RequestColumns,
} from './columns';
import type { ControlTables } from './controlTables';
import type { CreditTables } from './creditTables';
import type { MessageTables } from './messageTables';
import type { SheetTables } from './sheetTables';
import type { SignInTables } from './signInTables';

export type { Flag };

export const flag = (value: boolean): Flag => (value ? 1 : 0);
export const fromJson = <T>(stored: Json | null): T | null => (stored === null ? null : (JSON.parse(stored) as T));

interface Person {
  firstName: string;
  lastName: string;
  emailAddress: string | null;
  phoneNumber: string | null;
  imageFileId: string | null;
  /** Folded, and starting with the name, so it also sorts by name. */
  searchText: string;
}

/** The three amounts that a row of a contributions sheet can bring. */
export type SheetPart = 'contribution' | 'extra' | 'repayment';

export interface Tables extends BankTables, ControlTables, CreditTables, MessageTables, SheetTables, SignInTables {
  secrets: { name: string; value: string };
  cooperatives: {
    id: Generated<number>;
    name: string;
    timeZone: string;
    codePrefix: string;
    configuration: Json;
    profile: Json;
    createdAt: Instant;
  };
  counters: { cooperativeId: number; name: string; value: number };
  tallies: {
    cooperativeId: number;
    /** The name of the list's table. */
    list: string;
    /** A request's status, or an entry's `accountKinds`. The audit log has one part, with no name. */
    part: string;
    count: number;
    /** Of requests alone. */
    amount: Kobo;
  };
  users: Owned &
    Person & {
      username: string;
      usernameKey: string;
      emailKey: string | null;
      passwordHash: string | null;
      /** Raised by a password change, which ends every token that carries an earlier one. */
      tokenVersion: Generated<number>;
      active: Generated<Flag>;
      /** Erased with the last membership. The row stays only because records name it. */
      deleted: Generated<Flag>;
      verificationCode: string | null;
      verifiedAt: Instant | null;
      /** The reason, for as long as an applicant stays turned down. */
      turnedDownFor: string | null;
      createdAt: Instant;
    };
  userRoles: { userId: number; role: Role };
  userPermissions: { userId: number; permission: string };
  members: Owned &
    Person & {
      userId: number | null;
      code: string;
      joinDate: Day;
      approved: Generated<Flag>;
      suspended: Generated<Flag>;
      closed: Generated<Flag>;
      closureStatus: ClosureStatus | null;
      deleted: Generated<Flag>;
      accountInfo: Json | null;
      /** That of `accountInfo`, kept apart so that an index finds who shares it. */
      accountNumber: string | null;
      nextOfKin: Json | null;
      nextOfKinTwo: Json | null;
      modeOfContribution: Json | null;
      /** A register's next of kin who cannot be one here, for want of a surname or a known relationship. */
      kinAsWritten: Json | null;
      staffNumber: string | null;
      /** The staff number as it is compared. */
      staffKey: string | null;
      department: string | null;
      address: string | null;
      offPayroll: Flag | null;
      /** A debtor who dies keeps the reason and the day with which they left. */
      leavingReason: LeavingReason | null;
      leftOn: Day | null;
      diedOn: Day | null;
      death: DeathStatus | null;
      deathFileId: string | null;
      deathRecordedBy: number | null;
      /** Confirming the death deactivated the user, so undoing it activates them again. */
      deathEndedSignIn: Flag | null;
      nomination: Json | null;
      /** The journal's last entry when the membership was closed. Only later ones can be reversed. */
      closedAtEntry: number | null;
    };
  /** One row for a closure, one for each further nominee, and one for each further payout. */
  closures: Owned & {
    memberId: number;
    /** That of its entry, if there was any money to move. */
    reference: string;
    closedOn: Day;
    leftOn: Day | null;
    reopenedOn: Day | null;
    payout: Kobo;
    account: Json | null;
  };
  files: {
    id: string;
    uploadedBy: number;
    contentType: string;
    /** SHA-256 of its content. */
    hash: string | null;
    attached: Generated<Flag>;
    uploadedAt: Instant;
  };
  fileContents: { fileId: string; content: Buffer };
  accounts: Owned & { kind: AccountKind; ownerId: number; balance: Generated<Kobo>; reserved: Generated<Kobo> };
  entries: Owned & {
    reference: string;
    kind: EntryKind;
    /** A reversal has the kind and the description of what it reverses, so that every report nets the two out. */
    description: string;
    searchText: string;
    /** The kinds of account that its lines touch, each between commas, so that a drill-down reads no lines. */
    accountKinds: string;
    memberId: number | null;
    reversesId: number | null;
    bookedOn: Day;
    /** Entries from before the column have none, so read it as `VALUE_DAY`. */
    valueDay: Day | null;
    postedBy: number | null;
    postedAt: Instant;
  };
  /** All that entries of one kind moved between two kinds of account on one day. */
  dayTotals: {
    cooperativeId: number;
    bookedOn: Day;
    kind: EntryKind;
    debit: AccountKind;
    credit: AccountKind;
    amount: Kobo;
  };
  lockedMonths: { cooperativeId: number; month: Month; lockedAt: Instant };
  lines: { id: Generated<number>; entryId: number; debitAccountId: number; creditAccountId: number; amount: Kobo };
  reservations: { id: Generated<number>; accountId: number; reference: string; amount: Kobo };
  batches: Owned & {
    reference: string;
    type: BatchType;
    uploadedBy: number | null;
    createdAt: Instant;
    /** That of its latest decision. */
    comment: string | null;
    receivedOn: Day | null;
  };
  openingBalances: ReferencedRequest &
    Batched &
    Dated & {
      savings: Kobo;
      investment: Kobo;
      profit: Kobo;
      monthsContributed: number;
      asOfDate: Day;
      /** It covers this month and every earlier one. */
      lastMonth: Month;
    };
  mandates: RequestColumns &
    Batched & { name: string; searchText: string; amount: Kobo; startDate: Day; discontinuedDate: Day | null };
  contributions: ReferencedRequest &
    Batched &
    Dated & {
      /** What payroll took it as. Extra savings may have come as either of the other two. */
      sheetPart: SheetPart | null;
      contributionDate: Day;
      /** That of its batch. It is then the value day. */
      receivedOn: Day | null;
      month: Month;
      extra: Flag;
      voluntaryAmount: Kobo;
      shortfall: Kobo;
      saved: Generated<Kobo>;
      invested: Generated<Kobo>;
      proofFileId: string | null;
      walletId: number | null;
    };
  excusedMonths: Owned & { memberId: number; month: Month; reason: string };
  schedules: Owned & {
    memberId: number;
    dueDate: Day;
    month: Month;
    voluntaryAmount: Generated<Kobo>;
    extraSavings: Generated<Kobo>;
    /** Set once the reminder job has dealt with this date. */
    fellDue: Generated<Flag>;
  };
  wallets: Owned & {
    memberId: number;
    /** The API's `walletID`. */
    reference: string;
    name: string;
    searchText: string;
    purpose: string | null;
    active: Flag;
    startDate: Day;
    expectedEndDate: Day | null;
  };
  walletTransactions: ReferencedRequest & {
    walletId: number;
    entryType: 'CREDIT' | 'DEBIT';
    /** Such a debit has the reference of the record that it pays, and follows its status. */
    paysFor: 'CONTRIBUTION' | 'REPAYMENT' | null;
    transactionDate: Day;
    proofFileId: string | null;
    account: Json | null;
  };
  withdrawals: PayoutRequest & { source: WithdrawalSource };
  investments: Owned & {
    reference: string;
    name: string;
    searchText: string;
    expectedProfit: Kobo;
    principal: Kobo;
    startDate: Day;
    expirationDate: Day;
    /** Negative for a loss. */
    result: Kobo | null;
    resultReference: string | null;
    completedDate: Day | null;
  };
  corrections: Omit<ReferencedRequest, 'memberId'> &
    Dated & {
      /** A reversal has this, the reference of an entry or a batch. A manual entry has the next three. */
      target: string | null;
      debit: AccountKind | null;
      credit: AccountKind | null;
      entryDate: Day | null;
      reason: string;
      searchText: string;
    };
  distributions: Owned & {
    reference: string;
    startMonth: Month;
    endMonth: Month;
    income: Kobo;
    expenses: Kobo;
    /** What months shared earlier came to, less what was shared of them. Null for one that went by booking days. */
    adjustment: Kobo | null;
    /** In hundredths of a percent. */
    reserveRate: number;
    educationRate: number;
    toReserve: Kobo;
    toEducation: Kobo;
    toMembers: Kobo;
    memberCount: number;
    /** In digits, here and in a share, since a weight can pass 2^53. */
    totalWeight: string;
    postedAt: Instant;
    reversed: Generated<Flag>;
  };
  shares: { id: Generated<number>; distributionId: number; memberId: number; weight: string; amount: Kobo };
  idempotencyKeys: { userId: number; route: string; key: string; fingerprint: string; result: Json; usedAt: Instant };
  auditRecords: Owned & {
    actorId: number | null;
    action: string;
    subjectKind: string | null;
    subjectId: number | null;
    /** The subject's own, kept here so that an index can find the record by them. */
    memberId: number | null;
    reference: string | null;
    details: Json | null;
    recordedAt: Instant;
  };
  notifications: Owned & {
    /** It has one reader: a membership, or a user as an officer. */
    memberId: number | null;
    officerId: number | null;
    namedMemberId: number | null;
    title: string;
    body: string;
    page: string;
    search: string | null;
    tab: string | null;
    seen: Generated<Flag>;
    createdAt: Instant;
  };
}

export type Db = Kysely<Tables>;
