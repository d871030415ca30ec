import { monthOf, type Day } from '../../../src/domain/days';
import { mandateToPay } from '../../../src/domain/mandates';
import { kobo, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import type { Verdict } from '../../../src/domain/statuses';
import type { Item } from '../../kinds/contribution/amounts';
import type { ContributionReply } from '../../kinds/contribution/queries';
import { submitContributions } from '../../kinds/contribution/submit';
import { getMember } from '../../reading/people/members';
import { at, MONTHS_OF_HISTORY } from './calendar';
import { MEMBER, SECRETARY, type Saver } from './cast';
import { decidePayments } from './decisions';
import type { Random } from './random';
import { toPdf } from './receipts/pdf';
import { toPng } from './receipts/png';
import { uploadReceipt } from './receipts/upload';
import { act, type Area, type AreaInput, type Happening, type Society } from './story';

interface Payment {
  saver: Saver;
  contributionDate: Day;
  voluntaryAmount: Kobo;
  savingsAmount: Kobo;
}

const paymentOf = (saver: Saver, contributionDate: Day, random: Random): Payment => ({
  saver,
  contributionDate,
  voluntaryAmount: random.chance(0.15) ? kobo(random.pick([1_500_00, 2_000_00, 2_500_50, 5_000_00])) : ZERO,
  savingsAmount: random.chance(0.08) ? kobo(random.pick([10_000_00, 25_000_00, 50_000_00])) : ZERO,
});

async function itemOf(society: Society, { saver, ...amounts }: Payment, proof: string | null = null): Promise<Item> {
  const membershipCode = await society.codeOf(saver);
  return { ...amounts, membershipCode, evidenceOfPaymentImageUrl: proof, wallet: null };
}

async function transfer(society: Society, payment: Payment, print = toPng): Promise<ContributionReply[]> {
  const { saver, contributionDate, voluntaryAmount, savingsAmount } = payment;
  const scope = await society.readScope();
  const { mandates } = await getMember(scope, await society.codeOf(saver));
  const month = monthOf(contributionDate);
  const amount = sum([mustExist(mandateToPay(mandates, month, scope.today)).amount, voluntaryAmount, savingsAmount]);
  const item = await itemOf(society, payment, await uploadReceipt(society, saver, amount, { month, print }));
  return society.as(saver, 'contributions.submit', (own) => submitContributions(own, [item]));
}

function payroll({ calendar, random, savers }: AreaInput, month: number): Happening[] {
  const payments = savers
    .filter((saver) => saver.pays === 'payroll' && saver.joined <= month)
    .map((saver) => paymentOf(saver, calendar.day(month, 25), random));
  const records: ContributionReply[] = [];
  const recorded = act(at(calendar.day(month, 26), 10), SECRETARY, 'contributions.submit', async (scope, society) => {
    const items = await Promise.all(payments.map((payment) => itemOf(society, payment)));
    records.push(...(await submitContributions(scope, items)));
  });
  return [
    recorded,
    { at: at(calendar.day(month, 27), 12), run: (society) => decidePayments(society, records, 'APPROVED') },
  ];
}

function transfers(input: AreaInput, payers: readonly Saver[], month: number, verdict: Verdict): Happening[] {
  const { calendar, random } = input;
  const records: ContributionReply[] = [];
  const sent = payers.map((saver): Happening => {
    const payment = paymentOf(saver, calendar.day(month, random.between(5, 12)), random);
    return {
      at: at(payment.contributionDate, random.between(7, 21), random.between(0, 59)),
      run: async (society) => records.push(...(await transfer(society, payment))),
    };
  });
  return [
    ...sent,
    { at: at(calendar.day(month, 14), 10), run: (society) => decidePayments(society, records, verdict) },
  ];
}

/** User `member` is declined the month before last, sends last month's late, and leaves this month to the visitor. */
function pastMonth(input: AreaInput, month: number): Happening[] {
  const pays = (saver: Saver): boolean => (saver === MEMBER ? month < -2 : !input.random.chance(0.04));
  const payers = input.savers.filter((saver) => saver.pays === 'transfer' && saver.joined <= month && pays(saver));
  return [
    ...payroll(input, month),
    ...transfers(input, payers, month, 'APPROVED'),
    ...(month === -2 ? transfers(input, [MEMBER], month, 'DECLINED') : []),
  ];
}

function waiting({ calendar, random, savers }: AreaInput): Happening[] {
  return savers
    .filter((saver) => saver.pays === 'transfer')
    .slice(0, 9)
    .map((saver, index) => {
      const sentOn = calendar.daysAgo(1 + (index % 4));
      const isThisMonth = sentOn >= calendar.day(0, 1);
      const date = saver === MEMBER ? calendar.day(-1, 10) : isThisMonth ? sentOn : calendar.day(0, 1);
      const savingsAmount = index % 3 === 1 ? kobo(20_000_00) : ZERO;
      const payment = { ...paymentOf(saver, date, random), savingsAmount };
      return {
        at: at(sentOn, 9 + index, random.between(0, 59)),
        run: (society) => transfer(society, payment, index === 5 ? toPdf : toPng),
      };
    });
}

export const contributions: Area = (input) => [
  ...Array.from({ length: MONTHS_OF_HISTORY }, (_, index) => pastMonth(input, index - MONTHS_OF_HISTORY)).flat(),
  ...waiting(input),
];
