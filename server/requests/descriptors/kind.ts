// What the rest of the server knows about a kind of request. Every key is required, so none can be forgotten.
import type { RawBuilder, Selectable } from 'kysely';
import type { SearchHit } from '../../../src/contract/notices';
import type { Day } from '../../../src/domain/days';
import type { PageName } from '../../../src/domain/pages';
import type { Permission } from '../../../src/domain/permissions';
import type { Tables } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';

type Sql = RawBuilder<unknown>;

export interface ReceiptDetails {
  purpose: string;
  more: [label: string, value: string][];
  /** The day on which payroll took the money, if it did. */
  deductedOn: Day | null;
}

/** A method, because TypeScript checks its parameters loosely enough for `KINDS` to hold every kind's descriptor. */
interface Receipt<Row> {
  details(scope: Scope, row: Row): Promise<ReceiptDetails>;
}

export interface RequestKind<Table extends keyof Tables, Row = Selectable<Tables[Table]>, Column = keyof Row> {
  table: Table;
  /** Its references start with these letters. */
  prefix: string;
  noun: string;
  /** The permission to list and search every member's requests, and to print their receipts. */
  viewer: Permission;
  decider: Permission;
  /** Where a notification about it leads. */
  pages: { staff: PageName<'staff'>; member: PageName<'member'> };
  /**
   * `within` is a change to a loan that pays nothing out. `earlier` means a balance from the cooperative's old books: no
   * cash moves, and the member cannot take it back.
   */
  direction(row: Row): 'in' | 'out' | 'within' | 'earlier';
  proofColumn: Column | null;
  /** Emptied when its member is erased. */
  personalColumns: Column[];
  /** Whether its list is long enough to need running counts and sums. */
  isTallied: boolean;
  /** If a wallet pays it, the wallet's history gets a line with the same reference and status. */
  isPayableFromWallet: boolean;
  /** Selects the rows that count towards this member's limit of pending records. Null if the kind never counts. */
  countsAgainst: ((memberId: number) => Sql) | null;
  /** A new request repeats a pending one if it has the same member, the same amount and the same values in these. */
  repeatsOn: Column[];
  /** Selects the rows that are decided in their own right, and not with a batch or another record. */
  listedAlone: Sql;
  /** For `verify`: what the entry of an approved row moved, and the condition for the rows that have an entry. */
  posted: { amount: Sql; where: Sql };
  /** For `verify`: the code or reference of the account in which a pending `record` reserves its amount, if any. */
  reservedOn: Sql | null;
  /** A reversal writes these columns, to take back what approval had set. */
  setOnReverse: Partial<Record<Column & string, number | null | Sql>>;
  /** Whatever else a reversal has to undo, besides the entry. */
  onReverse(scope: WriteScope, rows: readonly Row[]): Promise<void>;
  /** Null for a kind that has no receipts. */
  receipt: Receipt<Row>['details'] | null;
  /** How the staff search shows it. Null where the search does not find it in its own table. */
  foundAs: { kind: SearchHit['kind']; amount: Sql; status?: Sql } | null;
}
