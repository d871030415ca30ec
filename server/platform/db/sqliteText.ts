/**
 * FTS5 writes a segment at every commit that adds to it, which would take a third off the rate of approvals. So rows
 * join the index in blocks of 1,024 ids, and a search reads the last, unfinished block row by row.
 */
export function textIndex(table: string, text: string): string[] {
  const index = `${table}_text_index`;
  const add = `insert into ${index} (rowid, text) select id, text from ${table}_words`;
  const lastBlock = (where = '') =>
    `coalesce((select id / 1024 * 1024 from ${table} ${where} order by id desc limit 1), 0)`;
  const before = lastBlock('where id <> new.id');
  return [
    `create view ${table}_words as select id, ${text} as text from ${table}`,
    // It keeps neither the text nor where in it each trigram is. A match is checked against the view.
    `create virtual table ${index} using fts5(text, content = ${table}_words, content_rowid = id,
      tokenize = trigram, detail = none, columnsize = 0)`,
    `${add} where id < ${lastBlock()}`,
    // The second statement is for a restore, whose rows may come in any order.
    `create trigger ${table}_index_text after insert on ${table} when new.id / 1024 * 1024 <> ${before} begin
      ${add} where id >= ${before} and id < new.id / 1024 * 1024;
      ${add} where id = new.id and id < ${before}; end`,
    `create view ${table}_text as select rowid as rowid, text from ${index}
      union all select id, text from ${table}_words where id >= ${lastBlock()}`,
  ];
}
