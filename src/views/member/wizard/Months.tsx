import { Box, Button, Flex, Grid, Stack, Text } from '@chakra-ui/react';
import { CircleAlert, Copy, Paperclip, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasProblem, monthsSharingProof, planMonths, totalsOf } from '../../../domain/contributionPlan';
import { formatMonth, formatShortMonth, monthOf } from '../../../domain/days';
import { proofFor } from '../../../machines/member/contributionRequests';
import type { contributionWizard } from '../../../machines/member/contributionWizard';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Facts, HIGHLIGHT } from '../../kit/Facts';
import { AmountField, TextField } from '../../kit/Field';
import { Money } from '../../kit/Money';
import { Notice } from '../../kit/Notice';
import { ProofField } from '../../kit/ProofField';
import { Tabs } from '../../kit/Tabs';
import { PayTo } from '../../records/PayTo';
import { RepaymentField } from './RepaymentField';

/** A tab for each month, and the open month's fields. */
export function Months({ actor }: ViewOf<typeof contributionWizard>): ReactNode {
  const snapshot = useSnapshot(actor);
  const { drafts, wallet, current, refusedProof, subject } = snapshot.context;
  const plan = planMonths(snapshot.context);
  const [draft, month] = [drafts[current], plan[current]];
  if (!draft || !month) return null;

  const correcting = snapshot.matches({ editing: 'correcting' });
  const problems = correcting ? month.problems : {};
  const field = (name: 'date' | 'voluntary' | 'savings') => ({
    value: draft[name],
    problem: problems[name],
    onChange: (value: string) => actor.send({ type: 'month.change', values: { [name]: value } }),
  });
  const tabs = plan.map((each, index) => ({
    value: index,
    label: (
      <>
        {each.day ? formatShortMonth(each.day) : `Month ${index + 1}`}
        {correcting && hasProblem(each) ? (
          <Box asChild color="fg.error">
            <CircleAlert size={14} role="img" aria-label="needs attention" />
          </Box>
        ) : (
          proofFor(snapshot.context, index) && <Paperclip size={14} />
        )}
      </>
    ),
  }));
  const name = month.day ? formatMonth(monthOf(month.day)) : `Month ${current + 1}`;
  const sharing = wallet ? 0 : monthsSharingProof(drafts, current);

  return (
    <Tabs
      label="Months"
      chips
      tabs={tabs}
      value={current}
      onChange={(index) => actor.send({ type: 'month.select', index })}
    >
      <Stack gap="4">
        <Flex gap="2" justify="space-between" mt="-2">
          <Button
            size="sm"
            variant="outline"
            disabled={!snapshot.can({ type: 'month.add' })}
            onClick={() => actor.send({ type: 'month.add' })}
          >
            <Plus /> Add Month
          </Button>
          {snapshot.can({ type: 'month.remove' }) && (
            <Button size="sm" variant="ghost" colorPalette="red" onClick={() => actor.send({ type: 'month.remove' })}>
              <Trash2 /> Remove Month
            </Button>
          )}
        </Flex>
        <TextField label="Contribution Date" type="date" {...field('date')} />
        {month.warnings.map((warning) => (
          <Notice key={warning} tone="warning">
            {warning}
          </Notice>
        ))}
        {month.extraOnly ? (
          <Notice tone="info">
            {name} already has its contribution. You can add extra savings or repay a loan, or choose another date.
          </Notice>
        ) : (
          <Facts {...HIGHLIGHT} facts={{ [`Mandate for ${name}`]: <Money kobo={month.mandated} /> }} />
        )}
        <Grid templateColumns={month.extraOnly ? '1fr' : 'repeat(2, 1fr)'} gap="3">
          {!month.extraOnly && (
            <AmountField label="Additional Amount" hint="Joins this month's mandate" {...field('voluntary')} />
          )}
          <AmountField label="Fund Savings" hint="Goes wholly to savings" {...field('savings')} />
        </Grid>
        {month.repayments.map(({ reference, due, problem }) => (
          <RepaymentField
            key={reference}
            reference={reference}
            due={due}
            problem={correcting ? problem : undefined}
            value={draft.repayments[reference] ?? ''}
            onChange={(typed) =>
              actor.send({ type: 'month.change', values: { repayments: { ...draft.repayments, [reference]: typed } } })
            }
          />
        ))}
        {!wallet && <PayTo member={subject.member} total={totalsOf(plan).total} />}
        {!wallet && (
          <ProofField
            label="Proof of Payment"
            file={draft.proof}
            problem={refusedProof ?? problems.proof}
            onChange={(file) => actor.send({ type: 'proof.choose', file })}
          />
        )}
        {sharing > 1 && (
          <Text textStyle="xs" color="fg.muted" mt="-2">
            This proof is for {sharing} months, and another file replaces it for all of them. To give this month its
            own, remove it first.
          </Text>
        )}
        {snapshot.can({ type: 'proof.share' }) && (
          <Button variant="outline" onClick={() => actor.send({ type: 'proof.share' })}>
            <Copy /> Use for Months Without Proof
          </Button>
        )}
      </Stack>
    </Tabs>
  );
}
