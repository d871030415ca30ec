import { Grid, GridItem } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { fullName } from '../../domain/text';
import type { Filters } from '../../machines/kit/pagedList';
import type { audit } from '../../machines/staff/audit';
import { useSnapshot, type ViewOf } from '../kit/actors';
import { TextField } from '../kit/Field';
import { Failure } from '../kit/Notice';
import { CARD } from '../kit/Page';
import { SelectField } from '../kit/Select';
import { useScreen } from '../kit/useScreen';

export function AuditFilters({ actor }: ViewOf<typeof audit>): ReactNode {
  const { list, choices } = useScreen(actor).parts;
  const { request } = useSnapshot(list).context;
  const { data, failure } = useSnapshot(choices).context;
  if (failure) return <Failure failure={failure} onRetry={() => choices.send({ type: 'retry' })} />;
  if (!data) return null;

  const bound = (name: keyof Filters) => ({
    value: request[name] ?? '',
    onChange: (value: string) => list.send({ type: 'filter.change', filters: { [name]: value || undefined } }),
  });
  const officers = data.officers.map((officer) => [officer.id, `${fullName(officer)} (${officer.username})`] as const);
  const actions = data.actions.map(({ action, label }) => [action, label] as const);
  return (
    <Grid {...CARD} gap="3" templateColumns={{ base: 'repeat(2, minmax(0, 1fr))', xl: 'repeat(5, minmax(0, 1fr))' }}>
      <GridItem colSpan={{ base: 2, xl: 1 }}>
        <TextField label="Membership Code" {...bound('membershipCode')} />
      </GridItem>
      <SelectField label="Officer" none="Anyone" options={Object.fromEntries(officers)} {...bound('officerId')} />
      <SelectField label="Action" none="Any" options={Object.fromEntries(actions)} {...bound('action')} />
      <TextField label="From" type="date" {...bound('startDate')} />
      <TextField label="To" type="date" {...bound('endDate')} />
    </Grid>
  );
}
