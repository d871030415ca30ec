import { Box, Button, Field as Chakra, Input, type InputProps } from '@chakra-ui/react';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { reveal } from './Notice';

interface FieldProps {
  label: string;
  hint?: string;
  problem?: string;
}

export interface Bound {
  value: string;
  onChange?: (value: string) => void;
}

export function Field({ label, hint, problem, children }: FieldProps & { children: ReactNode }): ReactNode {
  return (
    <Chakra.Root invalid={problem !== undefined}>
      <Chakra.Label>{label}</Chakra.Label>
      {children}
      {hint && <Chakra.HelperText>{hint}</Chakra.HelperText>}
      <Chakra.ErrorText ref={reveal} role="alert" textStyle="sm">
        {problem}
      </Chakra.ErrorText>
    </Chakra.Root>
  );
}

type Props = FieldProps & Bound & Omit<InputProps, keyof Bound> & { before?: ReactNode; after?: ReactNode };

export function TextField({ label, hint, problem, onChange, before, after, ...input }: Props): ReactNode {
  return (
    <Field label={label} hint={hint} problem={problem}>
      <Box position="relative" w="full">
        <Input onChange={(event) => onChange?.(event.target.value)} {...input} />
        {before}
        {after}
      </Box>
    </Field>
  );
}

/** For usernames, e-mail addresses and codes, which a phone must not correct or capitalise. */
export const VERBATIM = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;

export function AmountField(props: Props): ReactNode {
  const naira = (
    <Box
      aria-hidden
      position="absolute"
      top="50%"
      left="3"
      transform="translateY(-50%)"
      color="fg.muted"
      textStyle="md"
    >
      ₦
    </Box>
  );
  return <TextField inputMode="decimal" autoComplete="off" placeholder="0" ps="8" before={naira} {...props} />;
}

export function PasswordField(props: Props): ReactNode {
  const [shown, setShown] = useState(false);
  const toggle = (
    <Button
      aria-label={shown ? 'Hide password' : 'Show password'}
      onClick={() => setShown(!shown)}
      variant="plain"
      color="fg.muted"
      position="absolute"
      top="0"
      right="0"
      px="0"
    >
      {shown ? <EyeOff /> : <Eye />}
    </Button>
  );
  return <TextField type={shown ? 'text' : 'password'} pe="11" after={toggle} {...VERBATIM} {...props} />;
}
