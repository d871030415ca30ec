import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { bank } from '../../../machines/staff/bank';
import type { ViewOf } from '../../kit/actors';
import { DownloadButton } from '../../kit/DownloadButton';
import { OpenButton } from '../../kit/OpenButton';
import { Page } from '../../kit/Page';
import { Report } from '../../kit/Report';
import { Tabs } from '../../kit/Tabs';
import { useScreen } from '../../kit/useScreen';
import { BankLines } from './BankLines';
import { Reconciled } from './Reconciled';
import { Statements } from './Statements';
import { StatementUpload } from './StatementUpload';

export default function Bank({ actor }: ViewOf<typeof bank>): ReactNode {
  const { parts, dialogs, tab, tabbing } = useScreen(actor);
  const upload = (
    <OpenButton screen={actor} opens={bank.open('upload', undefined)}>
      <Upload /> Add Statement
    </OpenButton>
  );
  const download = (typed: { date: string }): ReactNode => (
    <DownloadButton actor={parts.file} values={typed}>
      Excel
    </DownloadButton>
  );
  return (
    <Page title="Bank" action={upload}>
      <Tabs label="Bank" {...tabbing}>
        {tab === 'Lines' && <BankLines actor={actor} />}
        {tab === 'Statements' && <Statements actor={actor} />}
        {tab === 'Reconciliation' && (
          <Report actor={parts.reconciliation} labels={{ date: 'At the Close Of' }} submit="Show" actions={download}>
            {(reconciled) => <Reconciled reconciled={reconciled} />}
          </Report>
        )}
      </Tabs>
      {dialogs.upload && <StatementUpload actor={dialogs.upload} />}
    </Page>
  );
}
