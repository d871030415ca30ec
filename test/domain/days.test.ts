import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  addMonths,
  dayAt,
  formatDay,
  formatInstant,
  formatMonth,
  monthsBetween,
  parseDay,
  shiftMonth,
  toDayFirst,
  type Day,
  type Month,
} from '../../src/domain/days';

test.each([
  ['03-04-2026', '2026-04-03'],
  [' 2026-04-03 ', '2026-04-03'],
  ['29-02-2028', '2028-02-29'],
])('Day and month: %j is %s', (text, day) => expect(parseDay(text)).toBe(day));

test.each([
  '',
  '29-02-2027',
  '31-04-2026',
  '04-25-2026',
  '2026-13-01',
  '03-04-26',
  '31-12-1899',
  '01-01-2200',
  'today',
])('%j is no day', (text) => expect(parseDay(text)).toBeUndefined());

test('every day survives the trip to the server', () => {
  const anyDate = fc.date({ min: new Date('1900-01-01Z'), max: new Date('2199-12-31Z'), noInvalidDate: true });
  fc.assert(
    fc.property(anyDate, (date) => {
      const day = date.toISOString().slice(0, 10) as Day;
      expect(toDayFirst(day)).toBe(day.split('-').reverse().join('-'));
      expect(parseDay(toDayFirst(day))).toBe(day);
    }),
  );
});

test('Month ends: monthly from 31-01-2027 is 28-02, 31-03, 30-04', () => {
  const series = [1, 2, 3, 13].map((count) => addMonths('2027-01-31' as Day, count));
  expect(series).toEqual(['2027-02-28', '2027-03-31', '2027-04-30', '2028-02-29']);
});

test('months run across the end of a year, and a range leaves out its end', () => {
  expect(shiftMonth('2027-01' as Month, -1)).toBe('2026-12');
  expect(monthsBetween('2026-11' as Month, '2027-02' as Month)).toEqual(['2026-11', '2026-12', '2027-01']);
  expect(monthsBetween('2027-03' as Month, '2027-02' as Month)).toEqual([]);
});

test.each([
  ['America/Los_Angeles', 'Feb 28, 2026, 04:30 PM'],
  ['Pacific/Auckland', 'Mar 1, 2026, 01:30 PM'],
])('Time zones: in %s, 01-03-2026 is Mar 1, 2026, and only an instant moves', (zone, instant) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(formatInstant('2026-03-01T00:30:00Z')).toBe(instant);
  expect(formatDay(parseDay('01-03-2026')!)).toBe('Mar 1, 2026');
  expect(formatDay('2026-03-01T00:00:00.000Z')).toBe('Mar 1, 2026');
  expect(formatMonth('2026-03' as Month)).toBe('March 2026');
});

test('Time zones: 28 Feb 2027 23:30 UTC is March in Lagos', () => {
  const instant = new Date('2027-02-28T23:30:00Z');
  expect([dayAt(instant, 'Africa/Lagos'), dayAt(instant, 'UTC')]).toEqual(['2027-03-01', '2027-02-28']);
});
