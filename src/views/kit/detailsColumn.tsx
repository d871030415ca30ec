import type { Column } from './DataTable';
import { QuietButton } from './QuietButton';

/** `about` names the row for a screen reader, which hears many such buttons. */
export const detailsColumn = <Row,>(about: (row: Row) => string, onView: (row: Row) => void): Column<Row> => ({
  header: 'Action',
  kind: 'actions',
  cell: (row) => (
    <QuietButton size="sm" aria-label={`View Details of ${about(row)}`} onClick={() => onView(row)}>
      View Details
    </QuietButton>
  ),
});
