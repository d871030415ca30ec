import { expect, it } from 'vitest';
import { batchDecision } from '../../../src/machines/staff/batches';
import { correctionDecision } from '../../../src/machines/staff/corrections';
import { mandateDecision } from '../../../src/machines/staff/members';
import { repaymentDecision } from '../../../src/machines/staff/repayments';
import { transactionDecision } from '../../../src/machines/staff/wallets';
import { aBatch } from '../../support/batches';
import { aCorrection } from '../../support/books';
import { aRepayment, aTransaction } from '../../support/requests';
import { aMandate, aMember, inOffice, pageOf, refusal, superadmin } from '../../support/samples';
import { open } from '../harness/configuration';

const OTHER = { id: 999, reference: 'OTHER', referenceNumber: 'OTHER' };

it.for([
  ['a batch', batchDecision, aBatch(), 'batches.decide', 'batches.page', pageOf],
  [
    'a correction',
    correctionDecision,
    aCorrection({ requestedBy: { id: 99 } }),
    'corrections.decide',
    'corrections.page',
    pageOf,
  ],
  [
    'a mandate',
    mandateDecision,
    aMandate({ status: 'PENDING' }),
    'mandates.approve',
    'members.get',
    (mandates) => aMember({ mandates }),
  ],
  ['a deposit', transactionDecision, aTransaction(), 'wallets.decide', 'wallets.transactions', pageOf],
  ['a repayment', repaymentDecision, [aRepayment()], 'repayments.decide', 'repayments.page', pageOf],
])(
  'after a conflict over %s, it is shown as it now stands, with no verdict',
  async ([, machine, request, write, read, replyWith]) => {
    const dialog = open(machine, inOffice(superadmin), { request, verdict: 'APPROVED' });
    dialog.actor.send({ type: 'confirm' });
    await dialog.fail(write, refusal(409, 'It has been decided.'));
    const current = { ...([request].flat()[0] as object), processingComment: 'Asked for twice' };
    await dialog.answer(read, replyWith([{ ...current, ...OTHER }, current]));
    expect([[dialog.context().current].flat(), dialog.verdicts()]).toEqual([[current], []]);
  },
);
