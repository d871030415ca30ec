import { Button, Flex, Stack, Text, type InputProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { isEdited, type Report as Machine } from '../../machines/kit/report';
import { useSnapshot, type ViewOf } from './actors';
import { Problem, TextField } from './Field';
import { Submits } from './Form';
import { Loading } from './Loading';
import { Failure } from './Notice';
import { CARD } from './Page';

export const RANGE_LABELS = { startDate: 'Start Date', endDate: 'End Date' };

interface DatesProps<Name extends string> {
  labels: Record<Name, string>;
  values: Record<NoInfer<Name>, string>;
  onChange: (change: Partial<Record<Name, string>>) => void;
  /** For a field that is not a day. */
  inputs?: Partial<Record<Name, Pick<InputProps, 'type' | 'inputMode' | 'placeholder' | 'w'>>>;
}

export function DateFields<Name extends string>({ labels, values, onChange, inputs }: DatesProps<Name>): ReactNode {
  return (Object.keys(labels) as Name[]).map((name) => (
    <TextField
      key={name}
      {...(inputs?.[name] ?? { type: 'date' })}
      label={labels[name]}
      value={values[name]}
      onChange={(value) => onChange({ [name]: value } as Partial<Record<Name, string>>)}
    />
  ));
}

interface Props<Name extends string, Data, Subject> extends ViewOf<Machine<Record<Name, string>, Data, Subject>> {
  labels: Record<Name, string>;
  inputs?: DatesProps<Name>['inputs'];
  submit?: string;
  /** Buttons beside Filter, for the dates as typed. Pressing one brings the figures to those dates too. */
  actions?: (typed: Record<Name, string>) => ReactNode;
  children: (data: Data, applied: Record<Name, string>) => ReactNode;
}

/** A report's date pickers, and under them its spinner, its failure with Retry, or its figures. */
export function Report<Name extends string, Data, Subject>(props: Props<Name, Data, Subject>): ReactNode {
  const { actor, labels, inputs, submit = 'Filter', actions, children } = props;
  const { context } = useSnapshot(actor);
  const { filters, applied, problem, data, failure } = context;
  return (
    <Stack gap={{ base: '4', md: '5' }}>
      <Submits {...CARD} display="grid" gap="2" onSubmit={() => actor.send({ type: 'filter' })}>
        <Flex
          gap="3"
          wrap="wrap"
          align="flex-end"
          mdDown={{
            '& > *': { flex: '1 1 8.5rem', minW: '0' },
            '& > :has([type=month])': { flexBasis: '11rem' },
            '& > :has(button + button), & > :has([type=month]) ~ :last-child': { flexBasis: '100%' },
          }}
        >
          <DateFields
            labels={labels}
            inputs={inputs}
            values={filters}
            onChange={(change) => actor.send({ type: 'change', filters: change })}
          />
          <Button type="submit" me="auto">
            {submit}
          </Button>
          <Flex
            gap="3"
            _empty={{ display: 'none' }}
            mdDown={{ '& > *': { flex: '1' } }}
            onClick={() => actor.send({ type: 'use' })}
          >
            {actions?.(filters)}
          </Flex>
        </Flex>
        <Problem>{problem}</Problem>
        {data !== undefined && !problem && isEdited(context) && (
          <Text color="fg.muted" textStyle="sm">
            Press {submit} to update the figures below.
          </Text>
        )}
      </Submits>
      {failure && <Failure failure={failure} onRetry={() => actor.send({ type: 'retry' })} />}
      {data === undefined ? !failure && <Loading /> : children(data, applied)}
    </Stack>
  );
}
