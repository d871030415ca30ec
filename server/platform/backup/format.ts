// The stored format, which docs/production.md describes. Every later release must still read version 1.
import { z } from 'zod';

export const FORMAT = 'amana-backup';
export const VERSION = 1;

export const header = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  takenAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
});
export type Header = z.output<typeof header>;

export const tableStart = z.object({
  table: z.string(),
  columns: z.array(z.string()),
  lastSerial: z.number().int().min(0).optional(),
});
export type TableStart = z.output<typeof tableStart>;

export const end = z.object({ end: z.literal(true), rows: z.number().int() });
export type End = z.output<typeof end>;

export const storedBytes = z.union([
  z.object({ base64: z.string() }),
  z.object({ sha256: z.string().regex(/^[0-9a-f]{64}$/) }),
]);
export type StoredBytes = z.output<typeof storedBytes>;
