import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  /** In a table the row says what the box is for, and only a screen reader needs the label. */
  hideLabel?: boolean;
  checked: boolean;
  onChange: () => void;
}

export function Checkbox({ label, hideLabel, checked, onChange }: Props): ReactNode {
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
        onChange={onChange}
        boxSize="5"
        mx={hideLabel ? 'auto' : undefined}
        accentColor="green.700"
        focusVisibleRing="outside"
      />
      {!hideLabel && label}
    </chakra.label>
  );
}
