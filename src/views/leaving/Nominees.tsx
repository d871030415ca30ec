import { Flex, Grid, Stack, Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AnyActorRef } from 'xstate';
import type { Member, Nominee } from '../../contract/members';
import { LIMITS } from '../../domain/limits';
import type { Naira } from '../../domain/money';
import type { nomineesForm } from '../../machines/member/nominees';
import { NO_NOMINEE, type TypedNominee } from '../../machines/member/nominees';
import type { ViewOf } from '../kit/actors';
import { Actions } from '../kit/Card';
import { Problem, TextField } from '../kit/Field';
import { FormDialog } from '../kit/FormDialog';
import { Line, Lines } from '../kit/Lines';
import { Money } from '../kit/Money';
import { OpenButton } from '../kit/OpenButton';
import { QuietButton } from '../kit/QuietButton';
import { useForm } from '../kit/useForm';
import { BankFields } from '../records/AccountFields';
import { nameAndCode } from '../records/requests';

export function NomineeLines({ nominees }: { nominees: (Nominee & { amount?: Naira })[] }): ReactNode {
  return (
    <Lines label="Nominees">
      {nominees.map(({ name, relationship, phoneNumber, share, accountInfo: account, amount }, index) => (
        <Line
          key={index}
          title={[name, relationship].filter(Boolean).join(', ')}
          detail={[
            account ? `${account.bankName} ${account.accountNumber}, ${account.accountName}` : 'No account',
            phoneNumber,
          ]
            .filter(Boolean)
            .join(' · ')}
          amount={amount !== undefined && <Money naira={amount} />}
          status={`${share}%`}
        />
      ))}
    </Lines>
  );
}

/** For any screen with a `nominees` dialog. */
export function Nominees({ screen, member }: { screen: AnyActorRef; member: Member }): ReactNode {
  const { nominees, leaving } = member;
  return (
    <>
      {nominees && (
        <div>
          <Text textStyle="sm" fontWeight="semibold" py="1.5">
            Nominees
          </Text>
          <NomineeLines nominees={nominees} />
        </div>
      )}
      <Actions>
        <OpenButton quiet screen={screen} opens={{ type: 'open', dialog: 'nominees', subject: { member } }}>
          {leaving?.death ? 'Name the Payees' : nominees ? 'Change Nominees' : 'Name Nominees'}
        </OpenButton>
      </Actions>
    </>
  );
}

export function NomineesForm({ actor }: ViewOf<typeof nomineesForm>): ReactNode {
  const form = useForm(actor);
  const {
    subject: { member },
    values: { nominees },
    problems,
  } = form.snapshot.context;
  const set = (changed: TypedNominee[]): void => actor.send({ type: 'change', values: { nominees: changed } });
  const fieldsOf = (nominee: TypedNominee, index: number) => (name: keyof TypedNominee) => ({
    value: nominee[name],
    problem: undefined,
    onChange: (value: string) => set(nominees.map((each, at) => (at === index ? { ...each, [name]: value } : each))),
  });
  return (
    <FormDialog
      form={form}
      title={member.leaving?.death ? 'Name the Payees' : 'Nominees'}
      subtitle={nameAndCode(member)}
      submit="Save"
    >
      <Text textStyle="sm" color="fg.muted">
        {member.leaving?.death
          ? 'Another officer then pays them.'
          : 'On a death, debts are settled first, and the rest is paid to these people.'}{' '}
        The shares must make 100%.
      </Text>
      {nominees.map(fieldsOf).map((field, index) => (
        <Stack
          key={index}
          role="group"
          aria-label={`Nominee ${index + 1}`}
          gap="3"
          p="3"
          borderWidth="1px"
          borderRadius="l2"
        >
          <Flex justify="space-between" align="center">
            <Text fontWeight="semibold">Nominee {index + 1}</Text>
            <QuietButton size="sm" onClick={() => set(nominees.filter((_, at) => at !== index))}>
              Remove
            </QuietButton>
          </Flex>
          <Grid templateColumns={{ sm: '1fr 1fr' }} gap="3">
            <TextField label="Full Name" autoComplete="off" {...field('name')} />
            <TextField label="Share (%)" inputMode="decimal" autoComplete="off" {...field('share')} />
            <TextField label="Relationship" autoComplete="off" {...field('relationship')} />
            <TextField label="Phone Number" type="tel" autoComplete="off" {...field('phoneNumber')} />
          </Grid>
          <BankFields field={field} />
        </Stack>
      ))}
      {nominees.length < LIMITS.nominees && (
        <QuietButton onClick={() => set([...nominees, NO_NOMINEE])}>
          <Plus /> Add a Nominee
        </QuietButton>
      )}
      <Problem>{problems.nominees}</Problem>
    </FormDialog>
  );
}
