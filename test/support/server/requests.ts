import { ok, type Client, type Reply } from './client';
import { referenceOf, type Holder, type Kind, type Office } from './office';

export interface Asking {
  kind: Kind;
  /** Sends a new request as the member, or as an officer for them, and returns its record. */
  ask: (by?: Client) => Promise<Reply['data']>;
  /** The record as the member's own list now shows it. */
  reread: (record) => Promise<Reply['data']>;
}

async function findIn(member: Holder, path: string, record) {
  const found = await ok(member.get(`${path}?search=${referenceOf(record)}`));
  return (found.data ?? found).find((each) => referenceOf(each) === referenceOf(record));
}

function sending(
  kind: Kind,
  member: Holder,
  path: string,
  list: string,
  body: (proof: string | null) => unknown,
): Asking {
  return {
    kind,
    ask: async (by = member) => [await ok(by.post(path, body(by === member ? member.proof : null)))].flat()[0],
    reread: (record) => findIn(member, list, record),
  };
}

const ofWallet = (path: string) => async (member: Holder) => {
  const { walletID } = await member.walletWith(50_000);
  const body = (proof) => ({ walletID, walletId: walletID, amount: 1000, evidenceOfPaymentUrl: proof });
  return sending('transaction', member, path, `/wallets/${walletID}/transactions/pagination`, body);
};

const ofPayout = (kind: Kind) => (member: Holder) =>
  sending(kind, member, `/${kind}s/request`, `/${kind}s/pagination/member/${member.code}`, () => ({
    membershipCode: member.code,
    requestAmount: 1000,
  }));

/** Each way of asking for ₦1,000, with whatever the member needs first. */
export const REQUESTS: Record<string, (member: Holder) => Asking | Promise<Asking>> = {
  async contribution(member) {
    const { walletID: wallet } = await member.walletWith(50_000);
    const item = {
      membershipCode: member.code,
      contributionDate: '10-06-2027',
      extraOnly: true,
      savingsAmount: 1000,
      wallet,
    };
    return sending('contribution', member, '/contributions', `/contributions/pagination/member/${member.code}`, () => [
      item,
    ]);
  },
  loan: ofPayout('loan'),
  async repayment(member) {
    const { loanReferenceNumber } = await member.loanOf(50_000);
    const body = (proof) => ({
      membershipCode: member.code,
      loanReferenceNumber,
      amount: 1000,
      evidenceOfPaymentUrl: proof,
    });
    return sending('repayment', member, '/loanrepayments/submit', `/loanrepayments/loan/${loanReferenceNumber}`, body);
  },
  withdrawal: ofPayout('withdrawal'),
  'wallet deposit': ofWallet('/wallets/credit'),
  'wallet debit': ofWallet('/wallets/debit'),
};

export const reservedBy = async ({ db }: Office, record) =>
  (await db.selectFrom('reservations').select('amount').where('reference', '=', referenceOf(record)).execute()).map(
    (each) => each.amount,
  );
