import { screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { anOffer, anOrder, aSaverUnder } from '../../support/credit';
import { aSaver } from '../../support/requests';
import { ada, admin, aFile, aUser, configuration, pageOf, refusal, secretary } from '../../support/samples';
import { showPage } from '../harness/showApp';
import { cardShown, factShown, namesOf, rowsShown } from '../harness/tables';

describe("a member's goods", () => {
  it.for([
    ['neither cooperative sells any', {}, {}, 0],
    ["the profile's cooperative sells some, and the user's first does not", { sellsGoods: true }, {}, 1],
    ["only the user's first cooperative sells any", {}, { sellsGoods: true }, 0],
  ] as const)('are listed in the sidebar or not, where %s', async ([, ofProfile, ofUser, count]) => {
    await showPage(
      aUser({ members: [aSaverUnder(ofProfile)], configuration: { ...configuration, ...ofUser } }),
      'profile',
    );
    const sidebar = within(screen.getAllByRole('navigation', { name: 'Main' })[0]);
    expect(sidebar.queryAllByRole('button', { name: 'Goods' })).toHaveLength(count);
  });

  it('show cost and margin, and are ordered while any is left', async () => {
    const { page, sent, fail } = await showPage(ada, 'goods', {
      'goods.openTo': () => [anOffer(), anOffer({ id: 4, item: 'Rice', left: 0 })],
      'members.get': () => aSaver({ freeSavings: 200_000 }),
    });
    expect(cardShown('Ram')).toMatchObject({
      facts: {
        Cost: '₦150,000.00',
        Margin: '₦15,000.00',
        Price: '₦165,000.00',
        Installment: '₦27,500.00 for 6 months',
        'Left to Order': '2 of 5',
        'Closing Day': 'May 20, 2026',
      },
      buttons: ['Order'],
    });
    expect([cardShown('Rice').text.includes('Sold Out'), await page.isEnabled('Order Rice')]).toEqual([true, false]);

    await page.press('Order Ram');
    await page.lacks('Guarantors');
    await page.fill('Quantity', '2');
    await page.shows('Cost₦300,000.00Margin₦30,000.00Price₦330,000.00Installment₦55,000.00 for 6 months');
    await page.fill('2 Guarantors', 'COOP0002, COOP0003');
    await page.press('Place Order');
    expect(sent('goods.order')).toMatchObject([[3, { quantity: 2, guarantors: ['COOP0002', 'COOP0003'] }, 'key-1']]);
    await fail('goods.order', refusal(409, 'Only 1 is left.', 'quantity'));
    expect(namesOf('alert')).toEqual(['Only 1 is left.']);
  });

  it('are no debt until they are delivered, and the order can be taken back', async () => {
    const { page } = await showPage(ada, 'loans', { 'loans.pageOf': () => pageOf([anOrder(false)]) });
    const { facts, buttons } = cardShown('LN-1');
    expect(facts).toMatchObject({
      Goods: '1 × Ram',
      Cost: '₦150,000.00',
      Margin: '₦15,000.00',
      Delivery: 'Nothing is owed until it is delivered',
    });
    expect([facts.Balance, buttons]).toEqual([undefined, ['Take Back']]);
    await page.press('Take Back LN-1');
    await page.shows('Take back this order?');
  });
});

describe('Goods in the office', () => {
  const showGoods = (user, offer: object) =>
    showPage(user, 'goods', { 'goods.page': () => pageOf([offer]), 'goods.get': () => offer });

  it('lists each offer, and opens a new one', async () => {
    const { page, sent, answer, fail } = await showGoods(admin, anOffer());
    expect(rowsShown()).toEqual([
      {
        Item: 'RamOFR-3',
        Price: '₦165,000.00Cost ₦150,000.00',
        Orders: '2 to deliver1 delivered',
        'In Stock': '0',
        Status: 'OpenUntil May 20, 2026',
        Action: 'View Details',
      },
    ]);
    await page.press('New Offer');
    const typed = {
      Item: 'Rice',
      'Cost of One': '80,000',
      'Price of One': '8,600',
      'How Many': '40',
      Months: '4',
      'Closing Day': '2026-04-30',
    };
    for (const [label, text] of Object.entries(typed)) await page.fill(label, text);
    await page.attach('Picture (Optional)', aFile('rice.png'));
    await page.press('Open Offer');
    await answer('uploads.image', '/v1/files/rice');
    expect(sent('goods.offer')).toEqual([
      [
        {
          item: 'Rice',
          pictureUrl: '/v1/files/rice',
          cost: 80_000,
          price: 8600,
          quantity: 40,
          months: 4,
          closesOn: '30-04-2026',
        },
        'key-1',
      ],
    ]);
    await fail('goods.offer', refusal(422, 'The price cannot be below the cost.', 'price'));
    expect(namesOf('alert')).toEqual(['The price cannot be below the cost.']);
  });

  it('buys first, and delivers only from stock', async () => {
    const { page, sent, answer, world } = await showGoods(admin, anOffer({ orders: [anOrder(false)] }));
    await page.press('View Details of Ram');
    await page.shows('LN-1 · Quantity 1 · Waits for stock');
    expect(await page.count('button', /^(Deliver|Return Stock|Write Down)/)).toBe(0);

    await page.press('Buy Stock');
    await page.holds('Quantity', '2');
    await page.fill('Supplier', 'Kara Livestock');
    await page.press('Buy Stock');
    expect(sent('goods.moveStock')).toEqual([[3, { kind: 'PURCHASE', quantity: 2, note: 'Kara Livestock' }, 'key-1']]);
    const moves = [
      { id: 1, reference: 'STK-1', kind: 'PURCHASE', quantity: 2, date: '2026-03-15', note: 'Kara Livestock' },
    ];
    world.network.always('goods.get', () => anOffer({ inStock: 2, orders: [anOrder(true)], moves }));
    await answer('goods.moveStock');
    await page.shows('Bought 2: Kara Livestock');
    expect(factShown('In Stock')).toBe('2');

    await page.press('Deliver LN-1');
    expect([await page.count('dialog', 'Deliver Order'), await page.count('textbox', 'Approved Amount')]).toEqual([
      1, 0,
    ]);
    await page.press('Deliver');
    await answer('loans.decide');
    expect(sent('loans.decide')).toMatchObject([[{ requestStatus: 'APPROVED', approvedAmount: 165_000 }, 'key-2']]);
    await page.shows('Order delivered.');
  });

  it('enters a paper order, returns unsold stock, and closes the offer', async () => {
    const { page, sent, answer } = await showGoods(admin, anOffer({ inStock: 3 }));
    await page.press('View Details of Ram');
    await page.press('Enter an Order');
    await page.fill('Membership Code', 'COOP0001');
    await page.press('Place Order');
    await answer('goods.order');

    await page.press('Return Stock');
    await page.lacks('Bank Name');
    await page.fill('Quantity', '1');
    await page.fill('Reason', 'Unsold');
    await page.fill('Refund (Optional)', '140,000');
    await page.press('Return Stock');
    await answer('goods.moveStock');

    await page.press('Close Offer');
    await page.shows('Those already placed can still be delivered.');
    await page.press('Close Offer');
    expect(['goods.order', 'goods.moveStock', 'goods.close'].flatMap(sent)).toEqual([
      [3, { membershipCode: 'COOP0001', quantity: 1, guarantors: [] }, 'key-1'],
      [3, { kind: 'RETURN', quantity: 1, note: 'Unsold', refund: 140_000 }, 'key-2'],
      [3, 'key-3'],
    ]);
  });

  it('is only read without loans:update', async () => {
    const { page } = await showGoods(secretary, anOffer({ inStock: 3, orders: [anOrder(true)] }));
    expect(await page.count('button', 'New Offer')).toBe(0);
    await page.press('View Details of Ram');
    await page.shows('Orders to deliver');
    expect((await page.buttonsIn('dialog')).filter(Boolean)).toEqual(['Close']);
  });
});
