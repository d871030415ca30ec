import { newWallet } from '../../../src/contract/wallets';
import type { Day } from '../../../src/domain/days';
import { kobo, ZERO } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import type { RequestStatus } from '../../../src/domain/statuses';
import { submitContributions } from '../../kinds/contribution/submit';
import { createWallet, creditWallet, debitWallet, decideTransaction } from '../../kinds/wallet/service';
import { at } from './calendar';
import { ADMIN, MEMBER, steadySavers, type Saver } from './cast';
import { decidePayments } from './decisions';
import { uploadReceipt } from './receipts/upload';
import { act, ownCode, type Area, type Happening, type Society } from './story';

/** One wallet's history. Amounts are in naira. */
class WalletStory {
  private walletID = '';

  constructor(private readonly owner: Saver) {}

  opened(
    startDate: Day,
    details: { name: string; purpose?: string; expectedEndDate?: Day; active?: boolean },
  ): Happening {
    return act(at(startDate, 8), this.owner, 'wallets.create', async (scope) => {
      const asked = newWallet.parse({ ...details, startDate, membershipCode: ownCode(scope) });
      this.walletID = (await createWallet(scope, asked)).walletID;
    });
  }

  private async send(society: Society, naira: number): Promise<{ referenceNumber: string }> {
    const { owner, walletID } = this;
    const amount = kobo(Math.abs(naira) * 100);
    if (naira < 0) return society.as(owner, 'wallets.debit', (scope) => debitWallet(scope, { walletID, amount }));
    const deposit = { walletId: walletID, amount, evidenceOfPaymentUrl: await uploadReceipt(society, owner, amount) };
    return society.as(owner, 'wallets.credit', (scope) => creditWallet(scope, deposit));
  }

  /** A deposit or, below zero, a withdrawal. */
  moved(day: Day, naira: number, status: RequestStatus = 'APPROVED'): Happening {
    return {
      at: at(day, 11, 45),
      run: async (society) => {
        const { referenceNumber: transactionReference } = await this.send(society, naira);
        if (status === 'PENDING') return;
        const comment = status === 'DECLINED' ? 'We could not find this transfer on our statement.' : null;
        const decision = { transactionReference, status, comment };
        await society.as(ADMIN, 'wallets.decide', (scope) => decideTransaction(scope, decision));
      },
    };
  }

  paidExtraSavings(contributionDate: Day, naira: number): Happening {
    const amounts = { extraOnly: true, savingsAmount: kobo(naira * 100), voluntaryAmount: ZERO };
    return {
      at: at(contributionDate, 12, 30),
      run: async (society) => {
        const source = { wallet: this.walletID, evidenceOfPaymentImageUrl: null };
        const item = { ...amounts, ...source, contributionDate, membershipCode: await society.codeOf(this.owner) };
        const saved = await society.as(this.owner, 'contributions.submit', (scope) =>
          submitContributions(scope, [item]),
        );
        await decidePayments(society, saved, 'APPROVED');
      },
    };
  }
}

export const wallets: Area = ({ calendar, savers }) => {
  const walletOf = (index: number): WalletStory => new WalletStory(mustExist(steadySavers(savers)[index]));
  const [rainyDay, hajj, fees, land, harvest] = [
    new WalletStory(MEMBER),
    walletOf(1),
    walletOf(3),
    walletOf(3),
    walletOf(8),
  ];
  return [
    rainyDay.opened(calendar.day(-7, 4), { name: 'Rainy day', purpose: 'For months when trade is slow' }),
    ...[-7, -6, -4, -2].map((month) => rainyDay.moved(calendar.day(month, 20), 25_000)),
    rainyDay.moved(calendar.day(-5, 20), 15_000, 'DECLINED'),
    rainyDay.moved(calendar.day(-3, 6), -12_000),
    rainyDay.paidExtraSavings(calendar.day(-3, 19), 10_000),
    hajj.opened(calendar.day(-5, 2), {
      name: 'Hajj',
      purpose: 'Fare and lodging',
      expectedEndDate: calendar.day(18, 1),
    }),
    ...[-5, -3, -1].map((month) => hajj.moved(calendar.day(month, 3), 150_000)),
    hajj.moved(calendar.daysAgo(2), 150_000, 'PENDING'),
    fees.opened(calendar.day(-4, 9), { name: 'School fees', expectedEndDate: calendar.day(4, 1) }),
    fees.moved(calendar.day(-4, 10), 80_000),
    fees.moved(calendar.daysAgo(1), -45_000, 'PENDING'),
    land.opened(calendar.day(-1, 9), { name: 'Land', purpose: 'A plot in my home town' }),
    land.moved(calendar.daysAgo(3), 60_000, 'PENDING'),
    harvest.opened(calendar.day(-2, 14), { name: 'Harvest festival', active: false }),
  ];
};
