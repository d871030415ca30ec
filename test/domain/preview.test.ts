import { expect, it } from 'vitest';
import { bearingOn, totalOf } from '../../src/domain/preview';

it('adds the rows up in kobo', () => {
  expect(totalOf([5000.15, 0.1, 0.2].map((total, row) => ({ row, total })))).toBe(500_045);
  expect(totalOf([{ row: 2 }])).toBeUndefined();
});

it('follows a chain of members who share a username, an e-mail or a name, and no blank cell', () => {
  const rows = [
    { row: 2, username: 'ada', firstName: 'Ada', lastName: 'Obi' },
    { row: 3, username: 'bayo', firstName: 'Bayo', lastName: 'Ojo', emailAddress: null },
    { row: 4, username: 'ADA ', firstName: 'Ada', lastName: 'Eze', emailAddress: 'eze@example.com' },
    { row: 5, firstName: 'Chidi', lastName: 'Eze', emailAddress: 'Eze@example.com' },
    { row: 6, firstName: 'Chidi', lastName: 'Eze' },
  ];
  expect(bearingOn('members', rows, [rows[0]]).map(({ row }) => row)).toEqual([2, 4, 5, 6]);
});
