import { describe, expect, it } from 'vitest';
import { loanForm, offerFor } from '../../../src/machines/member/loanForm';
import { loanKindForm } from '../../../src/machines/staff/loanKinds';
import { aSaverUnder, EMERGENCY } from '../../support/credit';
import { inOffice, superadmin } from '../../support/samples';
import { open, openFor } from '../harness/configuration';

describe('loanKindForm', () => {
  const start = (kind?: object) => open(loanKindForm, inOffice(superadmin), { kind });

  it.for([
    [{ name: ' ' }, 'Name is required.'],
    [{ cap: '0' }, 'Cap must be greater than zero.'],
    [{ tenorOfLoan: '0' }, 'Most Months must be a whole number from 1 to 120.'],
    [{ eligibleContributionPeriod: '-1' }, 'Months of Contributions Needed must be a whole number from 0 to 120.'],
    [{ noOfGuarantorRequired: '11' }, 'Guarantors must be a whole number from 0 to 10.'],
    [{ fromPercentSavingsRequiresGuarantor: 'half' }, 'Give a percentage, such as 100.'],
  ] as const)('refuses %o', ([change, problem]) => {
    expect(start(EMERGENCY).refuses(change)).toEqual({ [Object.keys(change)[0]]: problem });
  });

  it('adds a kind that starts from the loan policy', async () => {
    const form = start();
    form.submit({ name: ' School ', cap: '50,000.15', noOfGuarantorRequired: '0' });
    const terms = { tenorOfLoan: 3, eligibleContributionPeriod: 6, fromPercentSavingsRequiresGuarantor: 100 };
    expect(await form.outcomeOf('office.saveLoanKind')).toEqual({
      sent: [null, { name: 'School', cap: 50_000.15, noOfGuarantorRequired: 0, ...terms, isOffered: true }],
      failure: 'Could not save the kind of loan.',
      success: 'The kind of loan is saved.',
    });
  });

  it('stops offering a kind, and keeps its terms', () => {
    const form = start(EMERGENCY);
    form.submit({ isOffered: false });
    const { id, ...terms } = EMERGENCY;
    expect(form.sent('office.saveLoanKind')).toEqual([[id, { ...terms, isOffered: false }, 'key-1']]);
  });
});

describe('loanForm, with kinds of loan', () => {
  const start = () =>
    openFor(loanForm, aSaverUnder({ loanKinds: [EMERGENCY, { ...EMERGENCY, id: 2, isOffered: false }] }));

  it("offers the kinds that are on offer, each under its own cap, months and guarantors' rule", async () => {
    const form = await start();
    form.actor.send({ type: 'change', values: { requestAmount: '60,000' } });
    expect(offerFor(form.context())).toMatchObject({
      kinds: [EMERGENCY],
      limit: 200_000_00,
      months: 3,
      guarantors: [],
    });
    form.actor.send({ type: 'change', values: { kindId: '1' } });
    expect(offerFor(form.context())).toMatchObject({
      limit: 150_000_00,
      withoutGuarantors: 50_000_00,
      guarantors: [''],
      plan: [{ amount: 30_000_00 }, { amount: 30_000_00 }],
    });
  });

  it('refuses a kobo above the cap', async () => {
    expect((await start()).refuses({ kindId: '1', requestAmount: '150,000.01' })).toEqual({
      requestAmount: 'Emergency loans are capped at ₦150,000.00.',
    });
  });

  it.for([
    [{ kindId: '1' }, [1, undefined]],
    [{ months: '1' }, [undefined, 1]],
    [{ kindId: '1', months: '3' }, [1, 2]],
  ] as const)('sends %o as the kind and the months %o', async ([chosen, sent]) => {
    const form = await start();
    form.submit({ requestAmount: '5,000', ...chosen });
    const [[{ kindId, months }]] = form.sent('loans.request');
    expect([kindId, months]).toEqual(sent);
  });
});
