import { Button, chakra, Stack, type ButtonProps, type HTMLChakraProps } from '@chakra-ui/react';
import type { MouseEvent, ReactNode } from 'react';
import { Loading } from './Loading';
import { Failure, Notice } from './Notice';
import type { FormControls } from './useForm';
import { RepeatQuestion, RESUMED, WriteNotice } from './WriteNotice';

/** A form element, so that Enter submits. */
export function Submits({ onSubmit, ...rest }: { onSubmit: () => void } & HTMLChakraProps<'form'>): ReactNode {
  return (
    <chakra.form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      {...rest}
    />
  );
}

/** A button that appears under the finger must not be pressed by the second half of a double tap. */
export function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

interface Props {
  form: FormControls;
  children?: ReactNode;
}

/** The fields, or what stands in for them, and what the form has to say about the whole. */
export function FormFields({ form, children }: Props): ReactNode {
  const retry = (): void => form.send({ type: 'retry' });
  if (form.mode === 'loading') return <Loading />;
  if (form.mode === 'unavailable' && form.loadFailure) return <Failure failure={form.loadFailure} onRetry={retry} />;
  return (
    <Stack gap="4">
      {form.isResumed && <Notice tone="info">{RESUMED}</Notice>}
      {children}
      {form.asksAboutRepeat ? (
        <RepeatQuestion>{form.problem}</RepeatQuestion>
      ) : (
        form.problem && <Notice tone="error">{form.problem}</Notice>
      )}
      <WriteNotice state={form} send={form.send} />
    </Stack>
  );
}

export function SubmitButton({ form, children, ...rest }: Props & Omit<ButtonProps, 'form'>): ReactNode {
  if (form.mode !== 'ready') return null;
  return (
    <Button type="submit" loading={form.writing} loadingText={children} {...rest}>
      {form.asksAboutRepeat ? 'Send Another' : children}
    </Button>
  );
}

/** A form that stands on a page. */
export function Form({ form, submit, children }: Props & { submit: string }): ReactNode {
  return (
    <Submits onSubmit={() => form.send({ type: 'submit' })} display="grid" gap="5">
      <FormFields form={form}>{children}</FormFields>
      <SubmitButton form={form}>{submit}</SubmitButton>
    </Submits>
  );
}
