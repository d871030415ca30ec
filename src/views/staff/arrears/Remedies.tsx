import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Arrear } from '../../../contract/arrears';
import { MEMBER_BALANCES } from '../../../domain/books';
import { formatInstant } from '../../../domain/days';
import type { recovery, warning } from '../../../machines/staff/arrears';
import type { ViewOf } from '../../kit/actors';
import { Facts, HIGHLIGHT } from '../../kit/Facts';
import { FormDialog } from '../../kit/FormDialog';
import { Line, Lines } from '../../kit/Lines';
import { Money } from '../../kit/Money';
import { Notice } from '../../kit/Notice';
import { useForm } from '../../kit/useForm';
import { inWords, nameAndCode } from '../../records/requests';

export const aboutOf = ({ loanReferenceNumber, member }: Arrear): string =>
  `${loanReferenceNumber} · ${nameAndCode(member)}`;

export function WarningForm({ actor }: ViewOf<typeof warning>): ReactNode {
  const form = useForm(actor);
  const arrear = form.snapshot.context.subject;
  return (
    <FormDialog form={form} title="Send Warning" subtitle={aboutOf(arrear)} submit="Send Warning">
      <Text>
        The borrower is told that <Money naira={arrear.overdueAmount} fontWeight="bold" /> is overdue. No fee is
        charged. The letter to print is under View Details.
      </Text>
      {arrear.warnedAt && <Notice tone="info">The last warning was sent on {formatInstant(arrear.warnedAt)}.</Notice>}
    </FormDialog>
  );
}

export function RecoveryForm({ actor }: ViewOf<typeof recovery>): ReactNode {
  const form = useForm(actor);
  const { subject, data: preview } = form.snapshot.context;
  return (
    <FormDialog form={form} title="Recover Arrears" subtitle={aboutOf(subject)} submit="Recover" grave>
      {preview && (
        <>
          <Text color="fg.muted" textStyle="sm">
            The borrower’s own balances pay first, and then what the guarantors have pledged. No fee is charged.
          </Text>
          {preview.sources.length > 0 && (
            <Lines label="Taken from">
              {preview.sources.map(({ member, role, account, amount }) => (
                <Line
                  key={member.membershipCode + account}
                  title={nameAndCode(member)}
                  detail={`${inWords(role)} · ${MEMBER_BALANCES[account]}`}
                  amount={<Money naira={amount} />}
                />
              ))}
            </Lines>
          )}
          <Facts
            {...HIGHLIGHT}
            facts={{
              Overdue: <Money naira={preview.overdueAmount} />,
              'To Be Recovered': <Money naira={preview.total} fontWeight="bold" />,
              'Still Overdue Afterwards': <Money naira={preview.stillOverdue} />,
            }}
          />
          {preview.obstacle && <Notice tone="warning">{preview.obstacle}</Notice>}
        </>
      )}
    </FormDialog>
  );
}
