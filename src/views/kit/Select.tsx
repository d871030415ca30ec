import { Box, NativeSelect, type NativeSelectRootProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Field, type Bound } from './Field';

interface Props extends Required<Bound>, Omit<NativeSelectRootProps, keyof Bound> {
  label: string;
  /** Each value with its text. */
  options: Record<string, string>;
}

function Options({ options }: Pick<Props, 'options'>): ReactNode {
  return Object.entries(options).map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));
}

/** The phone's own picker, with its label inside it, for a toolbar. */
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
        <Options options={options} />
      </NativeSelect.Field>
      <NativeSelect.Indicator />
    </NativeSelect.Root>
  );
}

/** For a form, in which it may be left unchosen unless it is `required`. `none` names that choice. */
export function SelectField(props: Props & { problem?: string; required?: boolean; none?: string }): ReactNode {
  const { label, options, value, onChange, problem, required, none = 'Not given' } = props;
  return (
    <Field label={label} problem={problem}>
      {(control) => (
        <NativeSelect.Root>
          <NativeSelect.Field {...control} value={value} onChange={(event) => onChange(event.target.value)}>
            {!required && <option value="">{none}</option>}
            <Options options={options} />
          </NativeSelect.Field>
          <NativeSelect.Indicator />
        </NativeSelect.Root>
      )}
    </Field>
  );
}
