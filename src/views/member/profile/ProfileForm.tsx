import { chakra, Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ACCOUNT_TYPES, CONTRIBUTION_MODES, RELATIONSHIPS } from '../../../domain/members';
import type { memberProfile } from '../../../machines/member/profile';
import type { profileForm } from '../../../machines/member/profileForm';
import type { ViewOf } from '../../kit/actors';
import { Attachment } from '../../kit/Attachment';
import { EditForm } from '../../kit/EditForm';
import { TextField } from '../../kit/Field';
import { ProblemsElsewhere } from '../../kit/ProblemsElsewhere';
import { SelectField } from '../../kit/Select';
import { useForm } from '../../kit/useForm';
import type { TabOf } from '../../kit/useScreen';
import { BankFields } from '../../records/AccountFields';
import { KIN, KIN_TITLES } from '../../records/profile';
import { wordsFor } from '../../records/requests';

type Tab = TabOf<typeof memberProfile>;

function tabOf(path: string): Tab {
  if (path.startsWith('nextOfKin')) return 'Next of Kin';
  return path.includes('.') ? 'Account' : 'Personal';
}

const PAIRS = { templateColumns: { sm: 'repeat(2, 1fr)' }, gap: '4' };

type Props = ViewOf<typeof profileForm> & { tab: Tab; onTab: (tab: Tab) => void };

export function ProfileForm(props: Props): ReactNode {
  return (
    <EditForm form={useForm(props.actor)}>
      <ProfileFields {...props} />
    </EditForm>
  );
}

export function ProfileFields({ actor, tab, onTab }: Props): ReactNode {
  const form = useForm(actor);
  const { subject, problems } = form.snapshot.context;
  const { field } = form;
  const faulty = Object.keys(problems)
    .filter((path) => path !== 'form')
    .map(tabOf);
  return (
    <>
      {tab === 'Personal' && (
        <>
          <Grid {...PAIRS}>
            <TextField label="First Name" {...field('firstName')} />
            <TextField label="Last Name" {...field('lastName')} />
            <TextField label="Phone Number" type="tel" {...field('phoneNumber')} />
            <TextField label="Email Address" value={subject.member.emailAddress ?? ''} disabled />
          </Grid>
          <Attachment actor={actor} label="Profile Picture" picture />
        </>
      )}
      {tab === 'Next of Kin' &&
        KIN.map((which) => (
          <chakra.fieldset key={which} minW="0">
            <chakra.legend mb="2" fontWeight="semibold">
              {KIN_TITLES[which]}
            </chakra.legend>
            <Grid {...PAIRS}>
              <TextField label="First Name" autoComplete="off" {...field(`${which}.firstName`)} />
              <TextField label="Last Name" autoComplete="off" {...field(`${which}.lastName`)} />
              <SelectField label="Relationship" options={wordsFor(RELATIONSHIPS)} {...field(`${which}.relationship`)} />
              <TextField label="Phone Number" type="tel" autoComplete="off" {...field(`${which}.phoneNumber`)} />
            </Grid>
          </chakra.fieldset>
        ))}
      {tab === 'Account' && (
        <>
          <BankFields field={(name) => field(`accountInfo.${name}`)} />
          <Grid {...PAIRS}>
            <SelectField label="Account Type" options={wordsFor(ACCOUNT_TYPES)} {...field('accountInfo.accountType')} />
            <SelectField
              label="Mode of Contribution"
              options={wordsFor(CONTRIBUTION_MODES)}
              {...field('modeOfContribution.modeType')}
            />
          </Grid>
        </>
      )}
      <ProblemsElsewhere tabs={[...new Set(faulty)]} open={tab} onOpen={onTab} />
    </>
  );
}
