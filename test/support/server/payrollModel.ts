// What one row of payroll's sheet does to the money model.
import { dayIn, total } from './bookModel';
import { TENOR, type Loan, type Model, type Person, type Request } from './moneyModel';

export interface Row {
  by: Person;
  month: number;
  amounts: Record<NonNullable<Request['part']>, number>;
}

/** What has fallen due by the month's end and is not paid, up to one installment. */
function dueIn(model: Model, loan: Loan, month: number) {
  const count = Math.min(Math.max(month - loan.lentIn, 0), TENOR);
  const each = Math.floor(loan.granted / TENOR);
  const [fallenDue, largest] =
    count === TENOR ? [loan.granted, loan.granted - (TENOR - 1) * each] : [count * each, each];
  return Math.min(Math.max(fallenDue - (loan.granted - model.unpaid(loan)), 0), largest);
}

/** Each loan's installment first, and then the oldest loan as far as it goes. */
function spread(model: Model, { by, month, amounts }: Row) {
  const loans = model.loans
    .filter((loan) => loan.by === by && loan.status === 'APPROVED')
    .sort((a, b) => a.lentIn - b.lentIn);
  const paid = loans.map(() => 0);
  for (const most of [(loan: Loan) => dueIn(model, loan, month), model.unpaid]) {
    for (const [at, loan] of loans.entries())
      paid[at]! += Math.min(amounts.repayment - total(paid), most(loan) - paid[at]!);
  }
  return loans.map((loan, at) => ({ loan, amount: paid[at]! })).filter(({ amount }) => amount > 0);
}

/** The records that it makes, contributions first, or false if it has no part that is new or it is locked out. */
export function upload(model: Model, row: Row, late: boolean) {
  const { by, month, amounts } = row;
  const date = dayIn(month, 10);
  const isNew = (part: keyof Row['amounts']) => amounts[part] > 0 && !model.wasUploaded(by, month, part);
  // Where one piece of a repayment was undone and another stands, what is missing goes in.
  const pieces = model.requests.filter((each) => each.by === by && each.month === month && each.part === 'repayment');
  const standing = pieces.filter(({ status }) => status !== 'DECLINED');
  const missing =
    standing.length < pieces.length ? Math.max(amounts.repayment - total(standing.map(({ amount }) => amount)), 0) : 0;
  const repayment = isNew('repayment') ? amounts.repayment : missing;
  const repayments = spread(model, { ...row, amounts: { ...amounts, repayment } });
  const beyondDebt = repayment - total(repayments.map(({ amount }) => amount));
  const records = [
    {
      part: 'month',
      kind: model.isPaid(by, month) ? 'extra' : 'month',
      amount: isNew('month') ? amounts.month : 0,
      date,
    },
    { part: 'repayment', kind: 'extra', amount: beyondDebt, date },
    { part: 'extra', kind: 'extra', amount: isNew('extra') ? amounts.extra : 0, date },
    ...repayments.map((each) => ({
      ...each,
      part: 'repayment',
      kind: 'repayment',
      // Neither before the loan nor after today.
      date: [date, dayIn(each.loan.lentIn, 15), model.today].sort()[1]!,
    })),
  ].filter(({ amount }) => amount > 0) as Request[];
  if (records.length === 0 || (!late && records.some((each) => model.books.isLocked(each.date!)))) return false;
  return model.add(...records.map((each) => ({ ...each, by, month, late })));
}
