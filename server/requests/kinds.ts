import type { Entered } from '../../src/domain/configuration';
import { loanChange } from './descriptors/loanChange';
import type { Selectable } from 'kysely';
import type { Tables } from '../platform/db/tables';
import { contribution } from './descriptors/contribution';
import type { RequestKind } from './descriptors/kind';
import { loan } from './descriptors/loan';
import { openingBalance } from './descriptors/openingBalance';
import { repayment } from './descriptors/repayment';
import { walletTransaction } from './descriptors/walletTransaction';
import { withdrawal } from './descriptors/withdrawal';

const DESCRIPTORS = { contribution, loan, loanChange, repayment, withdrawal, walletTransaction, openingBalance };

export type Kind = keyof typeof DESCRIPTORS;
export type TableOf<K extends Kind> = (typeof DESCRIPTORS)[K]['table'];
export type RowOf<K extends Kind> = { [Each in Kind]: Selectable<Tables[TableOf<Each>]> }[K];
export type RequestSummary = Pick<RowOf<Kind>, 'reference' | 'memberId' | 'amount'>;

/** The tables whose rows are a member's requests. One that has no descriptor makes `KINDS` a type error. */
type RequestTable = {
  [Table in keyof Tables]: Tables[Table] extends Record<'memberId' | 'reference' | 'decidedAt', unknown>
    ? Table
    : never;
}[keyof Tables];
type Undescribed = Record<Exclude<RequestTable, TableOf<Kind>>, 'needs a descriptor'>;

/** Everything that is asked for or uploaded under a reference, and that an officer decides. */
export const KINDS: { [K in Kind]: RequestKind<TableOf<K>, RowOf<Kind>, string> } & Undescribed = DESCRIPTORS;

export const KIND_NAMES = Object.keys(KINDS) as Kind[];

export const kindOf = (reference: string): Kind | undefined =>
  KIND_NAMES.find((kind) => reference.startsWith(KINDS[kind].prefix));

export const PROOF_COLUMNS = Object.values(KINDS).flatMap(({ table, proofColumn }) =>
  proofColumn ? [{ table, column: proofColumn }] : [],
);

const ENTERED_AS = { in: 'credit', earlier: 'credit', within: 'change', out: 'payout' } as const;

/** What the request is, for the rule on a second officer. */
export const enteredAs = (kind: Kind, row: RowOf<Kind>): Entered => ENTERED_AS[KINDS[kind].direction(row)];
