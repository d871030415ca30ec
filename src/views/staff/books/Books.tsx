import { Button } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { BOOK_TABS, books } from '../../../machines/staff/books';
import { keepsBooks } from '../../../machines/staff/corrections';
import { useSnapshot, useViewer, type ViewOf } from '../../kit/actors';
import { Page } from '../../kit/Page';
import { Tabs, tabsNamed } from '../../kit/Tabs';
import { BalanceSheet, IncomeAndExpenditure } from './Accounts';
import { ManualEntryForm, ReversalForm } from './CorrectionForms';
import { Corrections } from './Corrections';
import { AccountDetails, Journal } from './Journal';
import { MemberBalances } from './MemberBalances';
import { Months } from './Months';
import { TrialBalance } from './TrialBalance';

const SHOWN = {
  'Trial Balance': TrialBalance,
  'Income & Expenditure': IncomeAndExpenditure,
  'Balance Sheet': BalanceSheet,
  'Members’ Balances': MemberBalances,
  Journal,
  Corrections,
  Months,
};

export default function Books({ actor }: ViewOf<typeof books>): ReactNode {
  const { dialogs, tab = 'Trial Balance' } = useSnapshot(actor).context;
  const Shown = SHOWN[tab];
  const add = keepsBooks(useViewer()) && (
    <Button onClick={() => actor.send(books.open('manualEntry', undefined))}>
      <Plus /> Manual Entry
    </Button>
  );
  return (
    <Page title="Books" action={add}>
      <Tabs
        label="Books"
        tabs={tabsNamed(BOOK_TABS)}
        value={tab}
        onChange={(next) => actor.send({ type: 'tab.select', tab: next })}
      >
        <Shown actor={actor} />
      </Tabs>
      {dialogs.account && <AccountDetails actor={dialogs.account} />}
      {dialogs.reversal && <ReversalForm actor={dialogs.reversal} />}
      {dialogs.manualEntry && <ManualEntryForm actor={dialogs.manualEntry} />}
    </Page>
  );
}
