import type { ReactNode } from 'react';
import type { ContextFrom } from 'xstate';
import type { bookFile } from '../../../machines/staff/books';
import type { ViewOf } from '../../kit/actors';
import { DownloadButton } from '../../kit/DownloadButton';

export function BookFile({
  actor,
  ...values
}: ViewOf<typeof bookFile> & ContextFrom<typeof bookFile>['values']): ReactNode {
  return (
    <DownloadButton actor={actor} values={values}>
      Excel
    </DownloadButton>
  );
}
