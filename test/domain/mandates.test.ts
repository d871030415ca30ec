import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newConfiguration } from '../../src/domain/configuration';
import { outstandingMonths, pairWithExtraSavings, splitContribution } from '../../src/domain/contributions';
import type { Day, Month } from '../../src/domain/days';
import {
  isActive,
  mandateAmountProblem,
  mandateChoices,
  mandateInForce,
  mandateLabel,
  mandateToPay,
  successorStart,
} from '../../src/domain/mandates';
import { kobo } from '../../src/domain/money';
import type { RequestStatus } from '../../src/domain/statuses';

const { mandateConfig, contributionConfig } = newConfiguration();
const TODAY = '2027-06-15' as Day;

const term = (amount: number, start: string, end: string | null = null, status: RequestStatus = 'APPROVED') => ({
  status,
  amount: kobo(amount),
  startDate: start as Day,
  discontinuedDate: end as Day | null,
});
const HISTORY = [term(9, '2026-01-01', null, 'PENDING'), term(2, '2027-04-20'), term(1, '2027-02-28', '2027-04-20')];

describe('mandates', () => {
  test.each([
    ['2027-01', undefined, 2],
    ['2027-02', 1, 1],
    ['2027-03', 1, 1],
    ['2027-04', 2, 2],
    ['2030-01', 2, 2],
  ])('in %s, %s is in force and %s is paid', (month, inForce, paid) => {
    expect(mandateInForce(HISTORY, month as Month)?.amount).toBe(inForce);
    expect(mandateToPay(HISTORY, month as Month, TODAY)?.amount).toBe(paid);
  });

  test('before any has started, the first that ever binds is paid', () => {
    const planned = [term(3, '2027-12-01'), term(2, '2027-08-01', '2027-12-01'), term(1, '2027-07-01', '2027-07-01')];
    expect(mandateToPay(planned, '2027-06' as Month, TODAY)?.amount).toBe(2);
    expect(mandateToPay(HISTORY.slice(0, 1), '2027-06' as Month, TODAY)).toBeUndefined();
  });

  test.each([
    ['pending', term(1, '2027-01-01', null, 'PENDING'), 'Pending Approval'],
    ['declined', term(1, '2027-01-01', null, 'DECLINED'), 'Declined'],
    ['yet to start', term(1, '2027-09-01'), 'Active'],
    ['replaced from next month', term(1, '2027-01-01', '2027-07-01'), 'Active'],
    ['replaced from this month', term(1, '2027-01-01', '2027-06-30'), 'Inactive'],
    ['replaced before it starts', term(1, '2027-09-01', '2027-08-01'), 'Inactive'],
  ])('one that is %s has its label', (_, mandate, label) => {
    expect(mandateLabel({ status: mandate.status, active: isActive(mandate, TODAY) })).toBe(label);
  });

  test('a successor never starts in a month that has ended', () => {
    const starts = ['2027-05-31', '2027-06-01', '2027-09-01'].map((day) => successorStart(day as Day, TODAY));
    expect(starts).toEqual([TODAY, '2027-06-01', '2027-09-01']);
  });

  test('the choices are the multiples of the minimum, and each is allowed', () => {
    const choices = mandateChoices(mandateConfig);
    expect([choices.length, choices[0], choices[1], choices.at(-1)]).toEqual([100, 5000_00, 10_000_00, 500_000_00]);
    expect(choices.flatMap((amount) => mandateAmountProblem(amount, mandateConfig) ?? [])).toEqual([]);
    expect(mandateChoices({ ...mandateConfig, isMultiple: false })).toEqual([]);
    expect(mandateChoices({ ...mandateConfig, minimumMandate: kobo(1) })).toHaveLength(200);
  });
});

describe('contributions', () => {
  test('go wholly to savings for three months, and are then split', () => {
    expect(splitContribution(kobo(5000_01), 2, contributionConfig)).toEqual({ saved: 5000_01, invested: 0 });
    expect(splitContribution(kobo(5000_01), 3, contributionConfig)).toEqual({ saved: 2500_01, invested: 2500_00 });
  });

  test('Splits: the parts add up at any percentage', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 0, max: 10_000 }), (amount, hundredths) => {
        const shares = { percentOfSavings: hundredths / 100, percentageOfInvestment: 100 - hundredths / 100 };
        const { saved, invested } = splitContribution(kobo(amount), 3, { ...contributionConfig, ...shares });
        expect(saved + invested).toBe(amount);
        expect(Math.abs(saved * 10_000 - amount * hundredths)).toBeLessThanOrEqual(5000);
      }),
    );
  });

  test('are outstanding for each unpaid month that has ended under a mandate', () => {
    expect(outstandingMonths(HISTORY, new Set(['2027-03' as Month]), TODAY)).toEqual([
      { month: '2027-02', amount: 1 },
      { month: '2027-04', amount: 2 },
      { month: '2027-05', amount: 2 },
    ]);
    expect(outstandingMonths([], new Set(), TODAY)).toEqual([]);
  });

  test('take in the extra savings of the same member and date, and lose none', () => {
    const record = (memberId: number, contributionDate: string, refund: boolean) => ({
      id: 1,
      memberId,
      contributionDate,
      refund,
    });
    const [extra, main] = [record(1, '2027-06-10', true), record(1, '2027-06-10', false)];
    const [otherDay, otherMember] = [record(1, '2027-06-11', true), record(2, '2027-06-10', true)];
    expect(pairWithExtraSavings([extra, main, otherDay, otherMember])).toEqual([
      { main, extras: [extra] },
      { main: otherDay, extras: [] },
      { main: otherMember, extras: [] },
    ]);
  });

  test('each keep their own, when a declined month is paid again', () => {
    const [first, itsExtra, second, secondExtra] = [1, 2, 3, 4].map((id) => ({
      id,
      memberId: 1,
      contributionDate: '2027-03-10',
      refund: id % 2 === 0,
    }));
    expect(pairWithExtraSavings([secondExtra, second, itsExtra, first])).toEqual([
      { main: second, extras: [secondExtra] },
      { main: first, extras: [itsExtra] },
    ]);
  });
});
