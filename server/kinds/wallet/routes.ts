import { z } from 'zod';
import { memberParams } from '../../../src/contract/fields';
import { pageOf } from '../../../src/contract/paging';
import {
  newWallet,
  transactionDecision,
  transactionsQuery,
  wallet,
  walletCredit,
  walletDebit,
  walletParams,
  walletsQuery,
  walletTransaction,
} from '../../../src/contract/wallets';
import { memberIdOf } from '../../people/directory/members';
import {
  memberInBodyOrStaffWith,
  ownerOrStaffWith,
  staffWith,
  thatMemberOrStaffWith,
} from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { ownerCodes } from '../../requests/queries';
import { pageOfTransactions } from './history';
import { pageOfWallets, walletsOf } from './queries';
import { createWallet, creditWallet, debitWallet, decideTransaction } from './service';

export function walletRoutes(routes: Routes): void {
  routes.write(
    'POST /wallets',
    {
      summary: 'Open a wallet',
      body: newWallet,
      access: memberInBodyOrStaffWith('wallets:update'),
      action: 'wallets.create',
      reply: wallet,
      status: 201,
    },
    (scope, { body }) => createWallet(scope, body),
  );

  routes.read(
    'GET /wallets/pagination',
    { summary: 'List wallets', access: staffWith('wallets:view'), query: walletsQuery, reply: pageOf(wallet) },
    (scope, { query }) => pageOfWallets(scope, query),
  );

  routes.read(
    'GET /wallets/member/:membershipCode',
    {
      summary: "List a member's wallets",
      params: memberParams,
      access: thatMemberOrStaffWith('wallets:view', 'wallets:update', 'contributions:update'),
      reply: z.array(wallet),
    },
    async (scope, { params }) => walletsOf(scope, await memberIdOf(scope, params)),
  );

  const created = { reply: walletTransaction, status: 201 } as const;

  routes.write(
    'POST /wallets/credit',
    {
      ...created,
      summary: 'Deposit into a wallet, which counts once approved',
      body: walletCredit,
      access: ownerOrStaffWith(['wallets:update'], ({ body }, db) => ownerCodes(db, 'wallets', body.walletId)),
      action: 'wallets.credit',
    },
    (scope, { body }) => creditWallet(scope, body),
  );

  routes.write(
    'POST /wallets/debit',
    {
      ...created,
      summary: 'Withdraw from a wallet, which reserves the money',
      action: 'wallets.debit',
      body: walletDebit,
      access: ownerOrStaffWith(['wallets:update'], ({ body }, db) => ownerCodes(db, 'wallets', body.walletID)),
    },
    (scope, { body }) => debitWallet(scope, body),
  );

  routes.write(
    'POST /wallets/transaction/process',
    {
      summary: 'Approve or decline a deposit or a withdrawal',
      body: transactionDecision,
      access: staffWith('wallets:update'),
      action: 'wallets.decide',
      reply: walletTransaction,
    },
    (scope, { body }) => decideTransaction(scope, body),
  );

  routes.read(
    'GET /wallets/:walletID/transactions/pagination',
    {
      summary: "List a wallet's transactions: pending first, then newest",
      params: walletParams,
      query: transactionsQuery,
      access: ownerOrStaffWith(['wallets:view'], ({ params }, db) => ownerCodes(db, 'wallets', params.walletID)),
      reply: pageOf(walletTransaction),
    },
    (scope, { params, query }) => pageOfTransactions(scope, params.walletID, query),
  );
}
