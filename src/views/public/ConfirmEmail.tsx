import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { confirmEmail } from '../../machines/public/confirmEmail';
import type { ViewOf } from '../kit/actors';
import { Form } from '../kit/Form';
import { Notice } from '../kit/Notice';
import { useForm } from '../kit/useForm';
import { AuthCard } from './AuthCard';

export default function ConfirmEmail({ actor }: ViewOf<typeof confirmEmail>): ReactNode {
  const form = useForm(actor);
  const confirmed = form.snapshot.matches('confirmed');
  return (
    <AuthCard
      title="Confirm Email Address"
      text="Password links and notices will go to the address that got this link."
    >
      {confirmed ? (
        <Notice tone="success">Your email address has been confirmed.</Notice>
      ) : (
        <Form form={form} submit="Confirm Address" />
      )}
      {/* A plain link, so that whoever was signed in on this phone is so again. */}
      <Button asChild variant={confirmed ? 'solid' : 'ghost'}>
        <a href="/">Go to Amana</a>
      </Button>
    </AuthCard>
  );
}
