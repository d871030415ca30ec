import { expect, it } from 'vitest';
import { changeHistories, repaymentHistories } from '../../../src/machines/member/loans';
import { walletHistories } from '../../../src/machines/walletHistory';
import { aRunningLoan, aWallet } from '../../support/requests';
import { ada, inPortal } from '../../support/samples';
import { open } from '../harness/configuration';

it.for([
  { machine: repaymentHistories, row: aRunningLoan(), request: ['repayments.ofLoan', 'LN-1'] },
  { machine: changeHistories, row: aRunningLoan(), request: ['loanChanges.of', 'LN-1'] },
  { machine: walletHistories, row: aWallet(), request: ['wallets.transactions', 'WAL-1', { page: 1, per_page: 5 }] },
])('a card asks for $request.0 only once it is expanded', ({ machine, row, request }) => {
  const cards = open(machine, inPortal(ada));
  expect(cards.requests()).toEqual([]);
  cards.actor.send({ type: 'toggle', row });
  expect(cards.requests()).toEqual([request]);
});
