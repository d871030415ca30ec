import { Box, Button, chakra, createRecipeContext, Stack, Text, type InputProps } from '@chakra-ui/react';
import { Eye, EyeOff } from 'lucide-react';
import { useId, useState, type ReactNode, type RefAttributes } from 'react';
import { reveal } from './Notice';

// Chakra's own Input and Field bring 5 kB of script that would take the login page past its budget.
export const Input = createRecipeContext({ key: 'input' }).withContext<HTMLInputElement, InputProps>('input');

interface FieldProps {
  label: string;
  hint?: string;
  problem?: string;
}

export interface Bound {
  value: string;
  onChange?: (value: string) => void;
}

/** Ties a control to its label, its hint and its problem. */
interface Described {
  id: string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

export function Problem({ id, children }: { id?: string; children: string | undefined }): ReactNode {
  if (!children) return null;
  return (
    <Text ref={reveal} id={id} role="alert" color="fg.error" textStyle="sm" fontWeight="medium">
      {children}
    </Text>
  );
}

export function Field(props: FieldProps & { children: (control: Described) => ReactNode }): ReactNode {
  const { label, hint, problem, children } = props;
  const id = useId();
  return (
    <Stack gap="1.5">
      <chakra.label htmlFor={id} textStyle="sm" fontWeight="medium">
        {label}
      </chakra.label>
      {children({ id, 'aria-describedby': `${id}-problem ${id}-hint`, 'aria-invalid': Boolean(problem) })}
      {hint && (
        <Text id={`${id}-hint`} color="fg.muted" textStyle="xs">
          {hint}
        </Text>
      )}
      <Problem id={`${id}-problem`}>{problem}</Problem>
    </Stack>
  );
}

type Props = FieldProps &
  Bound &
  RefAttributes<HTMLInputElement> &
  Omit<InputProps, keyof Bound> & { before?: ReactNode; after?: ReactNode };

export function TextField({ label, hint, problem, onChange, before, after, ...input }: Props): ReactNode {
  return (
    <Field label={label} hint={hint} problem={problem}>
      {(control) => (
        <Box position="relative">
          <Input onChange={(event) => onChange?.(event.target.value)} {...control} {...input} />
          {before}
          {after}
        </Box>
      )}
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

/** For one membership code, or several. */
export function CodesField(props: Props): ReactNode {
  return (
    <TextField
      hint="By membership code. Put commas between several."
      autoComplete="off"
      {...VERBATIM}
      autoCapitalize="characters"
      {...props}
    />
  );
}
