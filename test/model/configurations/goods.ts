import { describe, expect, it } from 'vitest';
import { memberGoods, orderForm, quoteOrder } from '../../../src/machines/member/goods';
import { offerClosing, offerDetails, offerForm, stockForm } from '../../../src/machines/staff/goods';
import { loanDecision } from '../../../src/machines/staff/loanDecision';
import { settle } from '../../../tools/harness/world';
import { anOffer, anOrder } from '../../support/credit';
import { ACCOUNT, aSaver } from '../../support/requests';
import { ada, admin, aMember, inOffice, inPortal } from '../../support/samples';
import { offers, open } from '../harness/configuration';

const officer = inOffice(admin);

describe('orderForm', () => {
  async function start(freeSavings: number) {
    const form = open(orderForm, inPortal(ada), { offer: anOffer(), member: aMember() });
    await form.answer('members.get', aSaver({ freeSavings }));
    return form;
  }

  it('quotes the cost, the margin and the installment of the whole order', async () => {
    const form = await start(400_000);
    expect(quoteOrder(form.context())).toMatchObject({
      cost: 150_000_00,
      margin: 15_000_00,
      price: 165_000_00,
      installment: 27_500_00,
    });
    form.actor.send({ type: 'change', values: { quantity: '2' } });
    expect(quoteOrder(form.context())).toMatchObject({
      cost: 300_000_00,
      margin: 30_000_00,
      price: 330_000_00,
      installment: 55_000_00,
    });
  });

  it.for(['', '0', '1.5', '3'])('refuses the quantity "%s" of the two that are left', async (quantity) => {
    expect((await start(900_000)).refuses({ quantity })).toEqual({
      quantity: 'Quantity must be a whole number from 1 to 2.',
    });
  });

  it('counts the price toward the limit', async () => {
    expect((await start(82_499)).refuses({ guarantors: 'COOP0002 COOP0003' })).toEqual({
      quantity: 'The requested amount exceeds your maximum loanable limit of NGN 164,998.',
    });
  });

  it('needs guarantors as a loan of its price does, and sends their codes', async () => {
    const form = await start(164_999);
    expect(form.refuses({ guarantors: 'COOP0002' })).toEqual({
      guarantors: 'Please provide all 2 required guarantor membership codes.',
    });
    form.submit({ guarantors: 'coop0002, COOP0003 ' });
    expect(await form.outcomeOf('goods.order')).toEqual({
      sent: [3, { membershipCode: 'COOP0001', quantity: 1, guarantors: ['COOP0002', 'COOP0003'] }],
      failure: 'Could not place the order.',
      success: 'The order is placed. Follow it under Loans.',
    });
  });

  it('sends no guarantor that the price does not need', async () => {
    const form = await start(165_000);
    form.submit({ guarantors: 'COOP0002' });
    expect(form.sent('goods.order')).toEqual([
      [3, { membershipCode: 'COOP0001', quantity: 1, guarantors: [] }, 'key-1'],
    ]);
  });

  it("takes the member's code from an officer, and leaves the limit to the server", async () => {
    const form = open(orderForm, officer, { offer: anOffer() });
    await settle();
    expect(form.refuses()).toEqual({ membershipCode: 'Membership Code is required.' });
    form.submit({ membershipCode: ' coop0001', quantity: '2', guarantors: 'COOP0002' });
    expect(form.requests()).toEqual([
      ['goods.order', 3, { membershipCode: 'COOP0001', quantity: 2, guarantors: ['COOP0002'] }, 'key-1'],
    ]);
  });

  it('is offered neither once the offer is closed nor once the last one is taken', () => {
    const isOffered = (change: object) =>
      offers(memberGoods, inPortal(ada), 'order', { offer: anOffer(change), member: aMember() });
    expect([{ left: 1 }, { left: 0 }, { isOpen: false }].map(isOffered)).toEqual([true, false, false]);
  });
});

describe('offerForm', () => {
  const RAM = { item: ' Ram ', cost: '150,000', price: '165,000', quantity: '5', months: '6', closesOn: '2026-05-20' };

  it.for([
    [{ item: ' ' }, 'Item is required.'],
    [{ cost: '0' }, 'Cost of One must be greater than zero.'],
    [{ price: '' }, 'Price of One is required.'],
    [{ quantity: '2.5' }, 'How Many must be a whole number from 1 to 100,000.'],
    [{ months: '121' }, 'Months must be a whole number from 1 to 120.'],
    [{ closesOn: '2026-02-30' }, 'Closing Day must be a real date.'],
  ] as const)('refuses %o', ([change, problem]) => {
    expect(open(offerForm, officer).refuses({ ...RAM, ...change })).toEqual({ [Object.keys(change)[0]]: problem });
  });

  it('opens an offer with its picture', async () => {
    const form = open(offerForm, officer);
    form.attach();
    form.submit(RAM);
    await form.answer('uploads.image', '/v1/files/ram');
    expect(await form.outcomeOf('goods.offer')).toEqual({
      sent: [
        {
          item: 'Ram',
          pictureUrl: '/v1/files/ram',
          cost: 150_000,
          price: 165_000,
          quantity: 5,
          months: 6,
          closesOn: '20-05-2026',
        },
      ],
      failure: 'Could not open the offer.',
      success: 'The offer is open.',
    });
  });
});

it('offerClosing closes an offer that is open', async () => {
  const form = open(offerClosing, officer, anOffer());
  form.submit();
  expect(await form.outcomeOf('goods.close')).toEqual({
    sent: [3],
    failure: 'Could not close the offer.',
    success: 'The offer is closed.',
  });
  expect(offers(offerDetails, officer, 'closing', anOffer({ isOpen: false }))).toBe(false);
});

describe('stockForm', () => {
  const start = (kind: string, inStock: number) => open(stockForm, officer, { offer: anOffer({ inStock }), kind });

  it.for([
    [0, ['PURCHASE']],
    [2, ['PURCHASE', 'WRITE_DOWN']],
    [4, ['RETURN', 'WRITE_DOWN']],
  ] as const)('with %i in stock, two ordered and four to sell, offers %o', ([inStock, kinds]) => {
    const isOffered = (kind: string) => offers(offerDetails, officer, 'stock', { offer: anOffer({ inStock }), kind });
    expect(['PURCHASE', 'RETURN', 'WRITE_DOWN'].filter(isOffered)).toEqual(kinds);
  });

  it('buys what the orders lack, from a supplier whose account is given whole', async () => {
    const form = start('PURCHASE', 1);
    expect(form.refuses({ bankName: 'First Bank' })).toEqual({
      note: 'Supplier is required.',
      accountNumber: "Give all of the supplier's account, or none of it.",
    });
    form.submit({ note: ' Kara Livestock ', ...ACCOUNT });
    expect(await form.outcomeOf('goods.moveStock')).toEqual({
      sent: [3, { kind: 'PURCHASE', quantity: 1, note: 'Kara Livestock', accountInfo: ACCOUNT }],
      failure: 'Could not record this.',
      success: 'The stock is in the books, and its payout is due.',
    });
  });

  it('returns only what nobody has ordered, with a reason', () => {
    expect(start('RETURN', 3).refuses({ quantity: '2' })).toEqual({
      quantity: 'Quantity must be a whole number from 1 to 1.',
      note: 'Reason is required.',
    });
  });

  it.for([
    ['', {}],
    ['0', { refund: 0 }],
    ['140,000.50', { refund: 140_000.5 }],
  ] as const)('sends a return whose refund is "%s"', async ([refund, sent]) => {
    const form = start('RETURN', 3);
    form.submit({ quantity: '1', note: 'Unsold', refund });
    const outcome = await form.outcomeOf('goods.moveStock');
    expect(outcome.sent).toEqual([3, { kind: 'RETURN', quantity: 1, note: 'Unsold', ...sent }]);
    expect(outcome.success).toBe('It is in the books.');
  });
});

describe('an order', () => {
  it('is delivered only from stock, and can be declined without any', () => {
    const verdicts = (isInStock: boolean) => open(loanDecision, officer, { request: anOrder(isInStock) }).verdicts();
    expect([true, false].map(verdicts)).toEqual([['approve', 'decline'], ['decline']]);
  });

  it.for([
    ['APPROVED', 165_000, 'Order delivered.'],
    ['DECLINED', 0, 'Order declined.'],
  ] as const)('is %s whole', async ([requestStatus, approvedAmount, success]) => {
    const dialog = open(loanDecision, officer, { request: anOrder(true), verdict: requestStatus });
    dialog.actor.send({ type: 'confirm' });
    expect(await dialog.outcomeOf('loans.decide')).toMatchObject({
      sent: [{ loanReferenceNumber: 'LN-1', requestStatus, approvedAmount }],
      success,
    });
  });
});
