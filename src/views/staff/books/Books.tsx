import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { books } from '../../../machines/staff/books';
import type { ViewOf } from '../../kit/actors';
import { OpenButton } from '../../kit/OpenButton';
import { Page } from '../../kit/Page';
import { Tabs } from '../../kit/Tabs';
import { useScreen } from '../../kit/useScreen';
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
  const { dialogs, tab, tabbing } = useScreen(actor);
  const Shown = SHOWN[tab];
  const add = (
    <OpenButton screen={actor} opens={books.open('manualEntry', undefined)}>
      <Plus /> Manual Entry
    </OpenButton>
  );
  return (
    <Page title="Books" action={add}>
      <Tabs label="Books" {...tabbing}>
        <Shown actor={actor} />
      </Tabs>
      {dialogs.account && <AccountDetails actor={dialogs.account} />}
      {dialogs.reversal && <ReversalForm actor={dialogs.reversal} />}
      {dialogs.manualEntry && <ManualEntryForm actor={dialogs.manualEntry} />}
    </Page>
  );
}
