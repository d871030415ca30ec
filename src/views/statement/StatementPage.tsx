import { ArrowLeft, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { whoseStatement, type statementPage } from '../../machines/statement';
import { useNavigate, useSnapshot, useViewer, type ViewOf } from '../kit/actors';
import { DownloadButton } from '../kit/DownloadButton';
import { Page } from '../kit/Page';
import { Placeholder } from '../kit/Placeholder';
import { QuietButton } from '../kit/QuietButton';
import { RANGE_LABELS, Report } from '../kit/Report';
import { Tabs } from '../kit/Tabs';
import { useScreen } from '../kit/useScreen';
import { nameAndCode } from '../records/requests';
import { Movements } from './Movements';
import { Shares } from './Shares';

const FORMATS = [
  ['pdf', 'PDF'],
  ['xlsx', 'Excel'],
] as const;

export default function StatementPage({ actor }: ViewOf<typeof statementPage>): ReactNode {
  const screen = useScreen(actor);
  const { parts, tab, tabbing } = screen;
  const member = useSnapshot(parts.statement).context.data?.member;
  const code = whoseStatement(screen);
  const navigate = useNavigate();
  const back = useViewer().area === 'staff' && (
    <QuietButton bg="bg" onClick={() => navigate('members', { search: code })}>
      <ArrowLeft /> Back to Members
    </QuietButton>
  );
  if (!code) {
    return (
      <Placeholder Icon={FileText} title="Statement" text="Open a member’s details, and press Statement.">
        {back}
      </Placeholder>
    );
  }
  return (
    <Page title="Statement" subtitle={member ? nameAndCode(member) : code} action={back}>
      <Tabs label="Statement" {...tabbing}>
        {tab === 'Profit Shares' ? (
          <Shares actor={parts.shares} />
        ) : (
          <Report
            actor={parts.statement}
            labels={RANGE_LABELS}
            actions={(range) =>
              FORMATS.map(([format, name]) => (
                <DownloadButton key={format} actor={parts.file} values={{ ...range, format }}>
                  {name}
                </DownloadButton>
              ))
            }
          >
            {(statement) => statement && <Movements statement={statement} receipt={parts.receipt} />}
          </Report>
        )}
      </Tabs>
    </Page>
  );
}
