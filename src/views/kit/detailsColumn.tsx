import type { ReactNode } from 'react';
import type { Column } from './DataTable';
import { RowButton } from './RowButton';

/** `about` names the row for a screen reader, which hears many such buttons. `more` puts other buttons first. */
export const detailsColumn = <Row,>(
  about: (row: Row) => string,
  onView: (row: Row) => void,
  more?: (row: Row) => ReactNode,
): Column<Row> => ({
  header: 'Action',
  kind: 'actions',
  cell: (row) => (
    <>
      {more?.(row)}
      <RowButton about={`of ${about(row)}`} onClick={() => onView(row)}>
        View Details
      </RowButton>
    </>
  ),
});
