import { formatDay, formatMonth, type Day, type Month } from '../../../../src/domain/days';
import { formatMoney, type Kobo } from '../../../../src/domain/money';
import { fold, fullName, type Named } from '../../../../src/domain/text';
import type { Sheet } from './sheet';

interface Receipt {
  payer: Named;
  membershipCode: string;
  amount: Kobo;
  month: Month;
  paidOn: Day;
}

export function layOutReceipt({ payer, membershipCode, amount, month, paidOn }: Receipt): Sheet {
  const details = [
    ['From', fullName(payer)],
    ['To', 'Amana Sample Cooperative'],
    ['For', `${membershipCode} ${formatMonth(month)}`],
    ['Date', formatDay(paidOn)],
  ];
  const texts: Sheet['texts'] = [
    { top: 22, size: 5, ink: 'paper', text: 'Sample' },
    { top: 108, size: 2, ink: 'grey', text: 'Transfer successful' },
    { top: 136, size: 3, ink: 'green', text: formatMoney(amount).replace('₦', 'NGN ') },
    ...details.flatMap(([label = '', value = ''], index) => [
      { top: 206 + index * 56, size: 2, ink: 'grey' as const, text: label },
      { top: 228 + index * 56, size: 2, ink: 'black' as const, text: value },
    ]),
    { top: 450, size: 2, ink: 'grey', text: 'Not a real payment' },
  ];
  return {
    width: 360,
    height: 488,
    margin: 24,
    bands: [
      { top: 0, height: 80, ink: 'green' },
      { top: 182, height: 1, ink: 'grey' },
      { top: 430, height: 1, ink: 'grey' },
    ],
    // Plain capitals, since neither `toPng` nor `toPdf` can draw other letters.
    texts: texts.map((each) => ({ ...each, text: fold(each.text).toUpperCase() })),
  };
}
