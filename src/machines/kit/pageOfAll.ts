import type { Page, PageRequest } from '../../contract/paging';

/** Pages a list that the server sends whole. */
export const pageOfAll = <Row>(rows: readonly Row[], { page, per_page }: PageRequest): Page<Row> => ({
  data: rows.slice((page - 1) * per_page, page * per_page),
  current_page: page,
  last_page: Math.max(Math.ceil(rows.length / per_page), 1),
  per_page,
  total: rows.length,
});
