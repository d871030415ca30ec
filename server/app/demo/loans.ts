import { mustExist } from '../../../src/domain/mustExist';
import { Borrowing } from './borrowing';
import { MEMBER, steadySavers, type Saver } from './cast';
import type { Area, Happening, AreaInput } from './story';

/** Asked for, guaranteed if need be, and paid out within three days, and then repaid in each of `months`. */
function running({ calendar }: AreaInput, loan: Borrowing, month: number, months: number[], count = 1): Happening[] {
  return [
    loan.asked(calendar.day(month, 15)),
    loan.decided(calendar.day(month, 17), 'APPROVED'),
    ...months.flatMap((each) => loan.repaid(calendar.day(each, 16), count)),
  ];
}

function ofMember(input: AreaInput): Happening[] {
  const { calendar } = input;
  const fees = new Borrowing(MEMBER, { amount: 60_000, comment: 'School fees for the first term' });
  const freezer = new Borrowing(MEMBER, { amount: 100_000, comment: 'A freezer for the shop' });
  return [
    ...running(input, fees, -11, [-10, -9, -8, -7], 3),
    ...running(input, freezer, -4, [-3, -2, -1]),
    ...freezer.repaid(calendar.day(-2, 13), 1, 'DECLINED'),
    ...freezer.repaid(calendar.daysAgo(2), 1, 'PENDING'),
  ];
}

function ofOthers(input: AreaInput, saver: (index: number) => Saver): Happening[] {
  const { calendar } = input;
  const stock = new Borrowing(saver(0), {
    amount: 60_000,
    guarantors: [MEMBER, saver(1)],
    comment: 'Stock for my stall',
  });
  const rent = new Borrowing(saver(2), { amount: 120_000, repaymentOption: 'QUARTERLY', comment: "A year's rent" });
  const wedding = new Borrowing(saver(3), { amount: 72_000, comment: "My sister's wedding" });
  const farm = new Borrowing(saver(4), { amount: 150_000, comment: 'Seed and fertiliser' });
  const car = new Borrowing(saver(5), { amount: 90_000, guarantors: [saver(6), saver(7)], comment: 'A second car' });
  return [
    ...running(input, stock, -3, [-2]),
    ...stock.answered(calendar.day(-3, 16), 'ACCEPTED', 'ACCEPTED'),
    ...running(input, rent, -7, [-4]),
    ...rent.repaid(calendar.daysAgo(3), 1, 'PENDING'),
    ...running(input, wedding, -9, [-7, -5, -3], 4),
    farm.asked(calendar.day(-4, 8)),
    farm.decided(calendar.day(-4, 10), 'APPROVED', 'Funds are short this month, so the committee agreed part.', 96_000),
    ...[-3, -2].flatMap((month) => farm.repaid(calendar.day(month, 9), 1)),
    ...[3, 1].flatMap((days) => farm.repaid(calendar.daysAgo(days), 1, 'PENDING')),
    car.asked(calendar.day(-2, 5)),
    ...car.answered(calendar.day(-2, 6), 'ACCEPTED', 'REFUSED'),
    car.decided(calendar.day(-2, 12), 'DECLINED', 'One guarantor refused. Please ask again with another.'),
  ];
}

function waiting({ calendar }: AreaInput, saver: (index: number) => Saver): Happening[] {
  const roof = new Borrowing(saver(6), {
    amount: 80_000,
    guarantors: [saver(7), saver(8)],
    comment: 'Roofing my house',
  });
  const machine = new Borrowing(saver(9), {
    amount: 40_000,
    guarantors: [saver(1), MEMBER],
    comment: 'A sewing machine',
  });
  const hospital = new Borrowing(saver(10), { amount: 75_000, priority: 'HIGH', comment: 'A hospital bill' });
  return [
    roof.asked(calendar.daysAgo(4)),
    ...roof.answered(calendar.daysAgo(3), 'ACCEPTED', 'ACCEPTED'),
    machine.asked(calendar.daysAgo(2)),
    ...machine.answered(calendar.daysAgo(2), 'ACCEPTED'),
    hospital.asked(calendar.daysAgo(1)),
  ];
}

export const loans: Area = (input) => {
  const steady = steadySavers(input.savers);
  const saver = (index: number): Saver => mustExist(steady[index]);
  return [...ofMember(input), ...ofOthers(input, saver), ...waiting(input, saver)];
};
