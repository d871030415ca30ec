import type { Column } from '../../platform/sheets/write';

/** Says Closed, or nothing. It goes last in a sheet, so that formulas that rely on the other columns' places hold. */
export const membershipColumn = <Row>(isClosed: (row: Row) => boolean | undefined): Column<Row> => ({
  header: 'Membership',
  kind: 'text',
  value: (row) => (isClosed(row) ? 'Closed' : undefined),
});
