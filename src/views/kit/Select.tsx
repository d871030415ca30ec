import { Box, NativeSelect, type NativeSelectRootProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Bound } from './Field';

interface Props extends Required<Bound>, Omit<NativeSelectRootProps, keyof Bound> {
  label: string;
  /** Each value with its text. */
  options: Record<string, string>;
}

/** The phone's own picker. */
export function Select({ label, options, value, onChange, ...rest }: Props): ReactNode {
  return (
    <NativeSelect.Root {...rest}>
      <Box
        aria-hidden
        position="absolute"
        top="1"
        left="3"
        zIndex="1"
        ms="1px"
        color="fg.muted"
        textStyle="2xs"
        pointerEvents="none"
      >
        {label}
      </Box>
      <NativeSelect.Field
        pt="3.5"
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        truncate
      >
        {Object.entries(options).map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </NativeSelect.Field>
      <NativeSelect.Indicator />
    </NativeSelect.Root>
  );
}
