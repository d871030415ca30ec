import type { ReactNode } from 'react';
import { Collapsible } from './Collapsible';

type Group<Row> = [Row, ...Row[]];

interface Props<Row> {
  rows: readonly Row[];
  by: (row: Row) => string | number;
  title: (group: Group<Row>) => ReactNode;
  children: (group: Group<Row>) => ReactNode;
}

/** Rows under collapsible headings, in the order in which each group first appears. */
export function Groups<Row>({ rows, by, title, children }: Props<Row>): ReactNode {
  const groups = new Map<string | number, Group<Row>>();
  for (const row of rows) {
    const group = groups.get(by(row));
    if (group) group.push(row);
    else groups.set(by(row), [row]);
  }
  return [...groups].map(([key, group]) => (
    <Collapsible key={key} title={title(group)}>
      {children(group)}
    </Collapsible>
  ));
}
