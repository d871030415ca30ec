export const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  smallJsonBytes: 64 * 1024,
  jsonBytes: MEGABYTE,
  bulkJsonBytes: 20 * MEGABYTE,
  jsonValues: 2_000_000,
  imageBytes: 25 * MEGABYTE,
  looseFileBytes: 200 * MEGABYTE,
  looseFiles: 500,
  sheetBytes: 20 * MEGABYTE,
  unpackedSheetBytes: 200 * MEGABYTE,
  rows: 50_000,
  columns: 256,
  layouts: 50,
  bankAccounts: 20,
  matches: 5000,
  payoutsInRun: 500,
  deskItems: 200,
  textLength: 2000,
  monthsAtOnce: 60,
  pendingRecords: 500,
  pendingLoans: 10,
  pendingMandates: 10,
  guarantors: 10,
  loanKinds: 20,
  loanMonths: 120,
  goods: 100_000,
  nominees: 10,
  wallets: 100,
  perPage: 500,
  recentRecords: 5,
  keyLength: 200,
  shortestPassword: 8,
} as const;

export const PROOF_TYPES: readonly string[] = ['image/png', 'image/jpeg', 'image/webp', 'application/pdf'];
export const WRONG_PROOF_TYPE = 'The file must be a PNG, JPEG or WebP picture, or a PDF.';
export const PROOF_TOO_LARGE = `The file is larger than ${LIMITS.imageBytes / MEGABYTE} MB.`;

/** Checks a proof before it is uploaded. A file of unknown type passes, since the server checks the content. */
export function proofProblem(file: { type: string; size: number }): string | undefined {
  if (file.type !== '' && !PROOF_TYPES.includes(file.type)) return WRONG_PROOF_TYPE;
  return file.size > LIMITS.imageBytes ? PROOF_TOO_LARGE : undefined;
}

export const SHEET_TOO_LARGE = `The file is larger than ${LIMITS.sheetBytes / MEGABYTE} MB.`;
