/**
 * Without statistics, SQLite supposes that any `column = ?` leaves ten rows. So it would walk all of a cooperative's
 * rows rather than look up twenty ids. These tell it that `cooperative_id` leaves every row, and change no other guess.
 * They are fixed, since measured ones would describe a new database's empty tables throughout its first import.
 */
export const FIXED_STATISTICS = [
  'analyze sqlite_schema',
  'delete from sqlite_stat1',
  `insert into sqlite_stat1 select tbl_name, name, '1000000 1000000 10 9 8 7 6 5' from sqlite_schema as made
    where type = 'index' and (select name from pragma_index_info(made.name) where seqno = 0) = 'cooperative_id'`,
  'analyze sqlite_schema',
];
