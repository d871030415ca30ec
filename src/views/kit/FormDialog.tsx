import type { ReactNode } from 'react';
import { Dialog } from './Dialog';
import { FormFields, SubmitButton } from './Form';
import { QuietButton } from './QuietButton';
import type { FormControls } from './useForm';

interface Props {
  form: FormControls;
  title: string;
  subtitle?: string;
  submit: string;
  cancel?: string;
  children: ReactNode;
}

export function FormDialog({ form, title, subtitle, submit, cancel = 'Cancel', children }: Props): ReactNode {
  const close = (): void => form.send({ type: 'close' });
  return (
    <Dialog
      title={title}
      subtitle={subtitle}
      busy={form.writing}
      onClose={close}
      onSubmit={() => form.send({ type: 'submit' })}
      footer={
        <>
          <QuietButton disabled={form.writing} onClick={close}>
            {cancel}
          </QuietButton>
          <SubmitButton form={form}>{submit}</SubmitButton>
        </>
      }
    >
      <FormFields form={form}>{children}</FormFields>
    </Dialog>
  );
}
