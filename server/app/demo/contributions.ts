import { monthOf, type Day } from '../../../src/domain/days';
import { mandateToPay } from '../../../src/domain/mandates';
import { kobo, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import type { Verdict } from '../../../src/domain/statuses';
import type { Item } from '../../kinds/contribution/amounts';
import { decideContributions } from '../../kinds/contribution/decide';
import type { ContributionReply } from '../../kinds/contribution/queries';
import { submitContributions } from '../../kinds/contribution/submit';
import { getMember } from '../../reading/people/members';
import { at, MONTHS_OF_HISTORY } from './calendar';
import { ADMIN, MEMBER, SECRETARY, type Saver } from './cast';
import type { Random } from './random';
import { receiptAsPdf, receiptAsPicture } from './receipts/receipt';
import { uploadReceipt } from './receipts/upload';
import type { Area, Happening, Setting, Society } from './story';

interface Payment {
  saver: Saver;
  contributionDate: Day;
  voluntaryAmount: Kobo;
  savingsAmount: Kobo;
}

const DECLINE_COMMENT = 'This transfer is not on our bank statement. Please check with your bank and send it again.';

const paymentOf = (saver: Saver, contributionDate: Day, random: Random): Payment => ({
  saver,
  contributionDate,
  voluntaryAmount: random.chance(0.15) ? kobo(random.pick([1_500_00, 2_000_00, 2_500_50, 5_000_00])) : ZERO,
  savingsAmount: random.chance(0.08) ? kobo(random.pick([10_000_00, 25_000_00, 50_000_00])) : ZERO,
});

async function itemOf(society: Society, { saver, ...amounts }: Payment, proof: string | null = null): Promise<Item> {
  const membershipCode = await society.codeOf(saver.username);
  return { ...amounts, membershipCode, evidenceOfPaymentImageUrl: proof, wallet: null };
}

async function transfer(society: Society, payment: Payment, print = receiptAsPicture): Promise<ContributionReply[]> {
  const { saver, contributionDate, voluntaryAmount, savingsAmount } = payment;
  const scope = await society.look();
  const { mandates } = await getMember(scope, await society.codeOf(saver.username));
  const month = monthOf(contributionDate);
  const amount = sum([mustExist(mandateToPay(mandates, month, scope.today)).amount, voluntaryAmount, savingsAmount]);
  const item = await itemOf(society, payment, await uploadReceipt(society, saver, amount, { month, print }));
  return society.as(saver.username, 'contributions.submit', (own) => submitContributions(own, [item]));
}

/** Decides whatever `records` holds when its turn comes. */
const decision = (when: Date, records: ContributionReply[], verdict: Verdict): Happening => ({
  at: when,
  run(society) {
    const decisions = records.map((record) => ({
      contributionReferenceNumber: record.referenceNumber,
      contributionStatus: verdict,
      comment: verdict === 'DECLINED' ? DECLINE_COMMENT : null,
    }));
    return society.as(ADMIN.username, 'contributions.decide', (scope) => decideContributions(scope, decisions));
  },
});

function payroll({ calendar, random, savers }: Setting, month: number): Happening[] {
  const payments = savers
    .filter((saver) => saver.pays === 'payroll' && saver.joined <= month)
    .map((saver) => paymentOf(saver, calendar.day(month, 25), random));
  const records: ContributionReply[] = [];
  const recorded: Happening = {
    at: at(calendar.day(month, 26), 10),
    async run(society) {
      const items = await Promise.all(payments.map((payment) => itemOf(society, payment)));
      const submit = society.as(SECRETARY.username, 'contributions.submit', (s) => submitContributions(s, items));
      records.push(...(await submit));
    },
  };
  return [recorded, decision(at(calendar.day(month, 27), 12), records, 'APPROVED')];
}

function transfers(setting: Setting, payers: readonly Saver[], month: number, verdict: Verdict): Happening[] {
  const { calendar, random } = setting;
  const records: ContributionReply[] = [];
  const sent = payers.map((saver): Happening => {
    const payment = paymentOf(saver, calendar.day(month, random.between(5, 12)), random);
    return {
      at: at(payment.contributionDate, random.between(7, 21), random.between(0, 59)),
      run: async (society) => records.push(...(await transfer(society, payment))),
    };
  });
  return [...sent, decision(at(calendar.day(month, 14), 10), records, verdict)];
}

/** User `member` is declined the month before last, sends last month's late, and leaves this month to the visitor. */
function pastMonth(setting: Setting, month: number): Happening[] {
  const pays = (saver: Saver): boolean => (saver === MEMBER ? month < -2 : !setting.random.chance(0.04));
  const payers = setting.savers.filter((saver) => saver.pays === 'transfer' && saver.joined <= month && pays(saver));
  return [
    ...payroll(setting, month),
    ...transfers(setting, payers, month, 'APPROVED'),
    ...(month === -2 ? transfers(setting, [MEMBER], month, 'DECLINED') : []),
  ];
}

function waiting({ calendar, random, savers }: Setting): Happening[] {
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
        run: (society) => transfer(society, payment, index === 5 ? receiptAsPdf : receiptAsPicture),
      };
    });
}

export const contributions: Area = (setting) => [
  ...Array.from({ length: MONTHS_OF_HISTORY }, (_, index) => pastMonth(setting, index - MONTHS_OF_HISTORY)).flat(),
  ...waiting(setting),
];
