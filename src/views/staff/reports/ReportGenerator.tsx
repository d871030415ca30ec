import { Grid } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { REPORT_TYPES, type ReportType } from '../../../domain/reports';
import type { reportGenerator } from '../../../machines/staff/reports';
import { useNavigate, type ViewOf } from '../../kit/actors';
import { DownloadForm } from '../../kit/DownloadForm';
import { Page } from '../../kit/Page';
import { QuietButton } from '../../kit/QuietButton';
import { DateFields, RANGE_LABELS } from '../../kit/Report';
import { SelectField } from '../../kit/Select';
import { wordsFor } from '../../records/requests';

export default function ReportGenerator({ actor }: ViewOf<typeof reportGenerator>): ReactNode {
  const navigate = useNavigate();
  const back = (
    <QuietButton bg="bg" onClick={() => navigate('financial-reports')}>
      <ArrowLeft /> Back to Reports
    </QuietButton>
  );
  return (
    <Page title="Generate Report" subtitle="A spreadsheet of every record between two dates." action={back}>
      <DownloadForm actor={actor} submit="Download Report">
        {(values, change) => (
          <>
            <SelectField
              label="Report Type"
              required
              options={wordsFor(REPORT_TYPES)}
              value={values.type}
              onChange={(type) => change({ type: type as ReportType })}
            />
            <Grid templateColumns={{ sm: '1fr 1fr' }} gap="4">
              <DateFields labels={RANGE_LABELS} values={values} onChange={change} />
            </Grid>
          </>
        )}
      </DownloadForm>
    </Page>
  );
}
