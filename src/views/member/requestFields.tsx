// What the loan and withdrawal forms have in common.
import type { ReactNode } from 'react';
import type { Member } from '../../contract/members';
import { PRIORITIES } from '../../domain/loans';
import { plural } from '../../domain/text';
import { Choice } from '../kit/Choice';
import { TextField, type Bound } from '../kit/Field';
import { Notice } from '../kit/Notice';
import { wordsFor } from '../records/requests';

export function PriorityAndComment({ field }: { field: (name: 'priority' | 'comment') => Required<Bound> }): ReactNode {
  return (
    <>
      <Choice label="Priority" options={wordsFor(PRIORITIES)} {...field('priority')} />
      <TextField label="Comment (Optional)" autoComplete="off" {...field('comment')} />
    </>
  );
}

/** Said before the form is filled in, since the server will refuse it. */
export function TooEarly({ member, months = 0 }: { member: Member; months: number | undefined }): ReactNode {
  if (!(member.monthsContributed < months)) return null;
  return (
    <Notice tone="warning">
      This needs {plural(months, 'month')} of approved contributions. {member.membershipCode} has{' '}
      {member.monthsContributed}.
    </Notice>
  );
}
