import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatMoney, toKobo } from '../../../domain/money';
import { plural } from '../../../domain/text';
import { profitSharing, termsProblem, type postDistribution } from '../../../machines/staff/distributions';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Actions } from '../../kit/Card';
import { Facts } from '../../kit/Facts';
import { FormDialog } from '../../kit/FormDialog';
import { Notice } from '../../kit/Notice';
import { CARD, Section } from '../../kit/Page';
import { QuietButton } from '../../kit/QuietButton';
import { Report } from '../../kit/Report';
import { useForm } from '../../kit/useForm';
import { useScreen } from '../../kit/useScreen';
import { periodOf, workingsFacts } from '../../records/distributions';
import { StillPending } from '../books/StillPending';

const LABELS = {
  startMonth: 'First Month (Optional)',
  endMonth: 'Last Month (Optional)',
  reservePercent: 'Reserve %',
  educationPercent: 'Education %',
};
const MONTH = { type: 'month', placeholder: 'yyyy-mm' };
const PERCENT = { inputMode: 'decimal', w: { base: 'full', md: '28' } } as const;
const INPUTS = { startMonth: MONTH, endMonth: MONTH, reservePercent: PERCENT, educationPercent: PERCENT };

function PostForm({ actor }: ViewOf<typeof postDistribution>): ReactNode {
  const form = useForm(actor);
  const { data: preview } = form.snapshot.context;
  return (
    <FormDialog form={form} title="Post Distribution" subtitle={preview && periodOf(preview)} submit="Post">
      {preview && (
        <>
          <Facts facts={workingsFacts(preview)} />
          <StillPending items={preview.pending}>These figures leave them out. Decide them first.</StillPending>
          {preview.obstacle ? (
            <Notice tone="warning">{preview.obstacle}</Notice>
          ) : (
            <Text color="fg.muted" textStyle="sm">
              {preview.shared === 0
                ? 'This changes no balance'
                : `This changes the balances of ${plural(preview.memberCount, 'member')}, tells each of them`}
              , and locks these months.
            </Text>
          )}
        </>
      )}
    </FormDialog>
  );
}

export function NewDistribution({ actor }: ViewOf<typeof profitSharing>): ReactNode {
  const { parts, dialogs, offer } = useScreen(actor);
  const { filters } = useSnapshot(parts.preview).context;
  const open = offer(profitSharing.open('post', filters));
  function post(): void {
    parts.preview.send({ type: 'use' });
    if (!termsProblem(filters)) open?.();
  }
  return (
    <>
      <Report actor={parts.preview} labels={LABELS} inputs={INPUTS} submit="Preview">
        {(preview) => (
          <Section title={periodOf(preview)} {...CARD} maxW="2xl">
            <Facts facts={{ ...workingsFacts(preview), 'Members with a Share': preview.memberCount }} />
            {!!preview.unsharedBefore && (
              <Notice tone="info">
                Earlier months that were never shared come to {formatMoney(toKobo(preview.unsharedBefore))}, which this
                leaves out. Choose those months to share it.
              </Notice>
            )}
            {preview.obstacle && <Notice tone="warning">{preview.obstacle}</Notice>}
            <Actions>
              {preview.memberCount > 0 && (
                <QuietButton onClick={() => actor.send(profitSharing.open('details', preview))}>
                  View Shares
                </QuietButton>
              )}
              {open && !preview.obstacle && <Button onClick={post}>Post Distribution</Button>}
            </Actions>
          </Section>
        )}
      </Report>
      {dialogs.post && <PostForm actor={dialogs.post} />}
    </>
  );
}
