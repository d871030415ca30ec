import { Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDay } from '../../../domain/days';
import type { Installment } from '../../../domain/installments';
import { formatMoney } from '../../../domain/money';
import { plural } from '../../../domain/text';
import { offerFor, type loanForm } from '../../../machines/member/loanForm';
import type { ViewOf } from '../../kit/actors';
import { Choice } from '../../kit/Choice';
import { Collapsible } from '../../kit/Collapsible';
import { Facts, HIGHLIGHT } from '../../kit/Facts';
import { AmountField, Problem, TextField, VERBATIM } from '../../kit/Field';
import { FormDialog } from '../../kit/FormDialog';
import { Money } from '../../kit/Money';
import { TwoLines } from '../../kit/Person';
import { SelectField } from '../../kit/Select';
import { useForm } from '../../kit/useForm';
import { AccountFields } from '../../records/AccountFields';
import { InstallmentPlan } from '../../records/loans';
import { nameAndCode, wordsFor } from '../../records/requests';
import { PriorityAndComment, TooEarly } from '../requestFields';

function Plan({ plan, children }: { plan: Installment[]; children: ReactNode }): ReactNode {
  const [first, last] = [plan[0], plan.at(-1)];
  if (!first || !last) return null;
  const rest = last.amount === first.amount ? '' : `, the last ${formatMoney(last.amount)}`;
  const summary = (
    <TwoLines
      first={`${plural(plan.length, 'installment')} of ${formatMoney(first.amount)}${rest}`}
      second={`No interest. If approved today, the first is due ${formatDay(first.dueDate)}.`}
    />
  );
  return (
    <Collapsible title={summary} closed>
      <Stack gap="2">
        {children}
        <InstallmentPlan plan={plan} />
      </Stack>
    </Collapsible>
  );
}

const monthsUpTo = (most: number): Record<string, string> =>
  Object.fromEntries(Array.from({ length: most }, (_, index) => [index + 1, plural(index + 1, 'month')]));

export function LoanForm({ actor }: ViewOf<typeof loanForm>): ReactNode {
  const form = useForm(actor);
  const { context } = form.snapshot;
  const { subject, data: member = subject.member, values, problems } = context;
  const offer = offerFor(context);
  const guarantors = offer?.guarantors ?? [];
  const nameGuarantor = (index: number, code: string): void =>
    actor.send({
      type: 'change',
      values: { guanratorMemberCodes: guarantors.map((each, at) => (at === index ? code : each)) },
    });

  return (
    <FormDialog form={form} title="Request New Loan" subtitle={nameAndCode(member)} submit="Submit Request">
      {offer && offer.kinds.length > 0 && (
        <SelectField
          label="Kind of Loan"
          none="Ordinary"
          options={Object.fromEntries(offer.kinds.map(({ id, name }) => [id, name]))}
          {...form.field('kindId')}
        />
      )}
      <TooEarly member={member} months={offer?.policy.eligibleContributionPeriod} />
      {offer && (
        <Facts
          {...HIGHLIGHT}
          facts={{
            'Loan Limit': <Money kobo={offer.limit} fontWeight="bold" />,
            'Without Guarantors': offer.withoutGuarantors < offer.limit && <Money kobo={offer.withoutGuarantors} />,
          }}
        />
      )}
      <AmountField label="Loan Amount" {...form.field('requestAmount')} />
      {offer && (
        <>
          <Choice
            label="Repayment Option"
            options={wordsFor(offer.policy.repaymentOptions)}
            {...form.field('repaymentOption')}
          />
          <Plan plan={offer.plan}>
            {offer.choosesMonths && (
              <SelectField
                label="Months"
                required
                options={monthsUpTo(offer.policy.tenorOfLoan)}
                {...form.field('months')}
                value={String(offer.months)}
              />
            )}
          </Plan>
        </>
      )}
      <Stack gap="2" _empty={{ display: 'none' }}>
        {guarantors.length > 0 && (
          <>
            <Text role="status">
              This amount needs {plural(guarantors.length, 'guarantor')}. Give their membership codes, and each is asked
              to accept.
            </Text>
            <Grid templateColumns="repeat(2, 1fr)" gap="3">
              {guarantors.map((code, index) => (
                <TextField
                  key={index}
                  label={`Guarantor ${index + 1}`}
                  autoComplete="off"
                  {...VERBATIM}
                  autoCapitalize="characters"
                  aria-invalid={Boolean(problems.guanratorMemberCodes)}
                  value={code}
                  onChange={(typed) => nameGuarantor(index, typed)}
                />
              ))}
            </Grid>
          </>
        )}
        <Problem>{problems.guanratorMemberCodes}</Problem>
      </Stack>
      <AccountFields member={member} values={values} field={form.field} />
      <PriorityAndComment field={form.field} />
    </FormDialog>
  );
}
