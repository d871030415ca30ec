import type { Generated } from 'kysely';

// Flags, days, instants and JSON are stored as plain numbers and text, which both engines read back alike.
export type Flag = 0 | 1;
export type Instant = string;
export type Json = string;

export interface Owned {
  id: Generated<number>;
  cooperativeId: number;
}
