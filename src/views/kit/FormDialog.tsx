import type { ReactNode } from 'react';
import { Dialog } from './Dialog';
import { FormFields, ignoreSecondTap, SubmitButton } from './Form';
import { QuietButton } from './QuietButton';
import type { FormControls } from './useForm';

interface Props {
  form: FormControls;
  title: string;
  subtitle?: string;
  submit: string;
  cancel?: string;
  /** Makes the button red. */
  grave?: boolean;
  children: ReactNode;
}

export function FormDialog({ form, title, subtitle, submit, cancel = 'Cancel', grave, children }: Props): ReactNode {
  return (
    <Dialog
      title={title}
      subtitle={subtitle}
      busy={form.writing}
      onClose={() => form.send({ type: 'dismiss' })}
      onSubmit={() => form.send({ type: 'submit' })}
      footer={
        <>
          <QuietButton disabled={form.writing} onClick={() => form.send({ type: 'close' })}>
            {cancel}
          </QuietButton>
          <SubmitButton form={form} colorPalette={grave ? 'red' : undefined} onClick={ignoreSecondTap}>
            {submit}
          </SubmitButton>
        </>
      }
    >
      <FormFields form={form}>{children}</FormFields>
    </Dialog>
  );
}
