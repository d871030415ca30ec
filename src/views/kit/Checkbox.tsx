import { chakra, Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Problem } from './Field';
import { TwoLines } from './Person';

interface Props {
  label: string;
  /** In a table the row says what the box is for, and only a screen reader needs the label. */
  hideLabel?: boolean;
  detail?: string;
  disabled?: boolean;
  checked: boolean;
  onChange: () => void;
}

export function Checkbox({ label, hideLabel, detail, disabled, checked, onChange }: Props): ReactNode {
  return (
    <chakra.label
      display="inline-flex"
      alignItems="center"
      minH="11"
      minW="11"
      gap="2.5"
      textStyle="sm"
      cursor="pointer"
    >
      <chakra.input
        type="checkbox"
        aria-label={hideLabel ? label : undefined}
        checked={checked}
        disabled={disabled}
        flex="none"
        onChange={onChange}
        boxSize="5"
        mx={hideLabel ? 'auto' : undefined}
        accentColor="green.700"
        focusVisibleRing="outside"
      />
      {!hideLabel && <TwoLines first={label} second={detail} />}
    </chakra.label>
  );
}

interface GroupProps<Id> {
  label: string;
  options: readonly (Pick<Props, 'label' | 'detail' | 'disabled'> & { id: Id })[];
  /** What is chosen but not on offer stays chosen. */
  chosen: readonly Id[];
  problem?: string;
  onChange: (chosen: Id[]) => void;
}

export function Checkboxes<Id extends string>({
  label,
  options,
  chosen,
  problem,
  onChange,
}: GroupProps<Id>): ReactNode {
  const toggle = (id: Id): void =>
    onChange(chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
  return (
    <chakra.fieldset minW="0">
      <chakra.legend mb="1" textStyle="sm" fontWeight="medium">
        {label}
      </chakra.legend>
      <Grid templateColumns="repeat(auto-fill, minmax(10rem, 1fr))" columnGap="4" rowGap="1" alignItems="start">
        {options.map(({ id, ...option }) => (
          <Checkbox key={id} {...option} checked={chosen.includes(id)} onChange={() => toggle(id)} />
        ))}
      </Grid>
      <Problem>{problem}</Problem>
    </chakra.fieldset>
  );
}
