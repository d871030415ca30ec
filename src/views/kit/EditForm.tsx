import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { FormFields, SubmitButton, Submits } from './Form';
import { QuietButton } from './QuietButton';
import type { FormControls } from './useForm';

/** A page's edit mode. Cancel throws the form away, and so restores what was there. */
export function EditForm({ form, children }: { form: FormControls; children: ReactNode }): ReactNode {
  return (
    <Submits onSubmit={() => form.send({ type: 'submit' })} display="grid" gap="5">
      <FormFields form={form}>{children}</FormFields>
      <Flex gap="2" justify="flex-end">
        <QuietButton disabled={form.writing} onClick={() => form.send({ type: 'close' })}>
          Cancel
        </QuietButton>
        <SubmitButton form={form}>Save</SubmitButton>
      </Flex>
    </Submits>
  );
}
