// A member's next of kin and bank details, as the profile and Member Details show them.
import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Member, WrittenKin } from '../../contract/members';
import { fullName } from '../../domain/text';
import { Facts } from '../kit/Facts';
import { Empty } from '../kit/Loaded';
import { accountFacts, inWords } from './requests';

export const KIN_TITLES = { nextOfKin: 'Next of Kin', nextOfKinTwo: 'Second Next of Kin' } as const;
export const KIN = Object.keys(KIN_TITLES) as (keyof typeof KIN_TITLES)[];

/** Only those that the member has, since many cooperatives keep none. */
export const workFacts = ({ staffNumber, department, address, onPayroll }: Member): Record<string, ReactNode> => ({
  'Staff Number': staffNumber ?? false,
  Department: department ?? false,
  Payroll: onPayroll === false && 'Not on the payroll',
  Address: address ?? false,
});

function kinOf(member: Member, which: (typeof KIN)[number]): WrittenKin | undefined {
  const kin = member[which];
  return kin ? { ...kin, name: fullName(kin), relationship: inWords(kin.relationship) } : member.kinAsWritten?.[which];
}

export function NextOfKin({ member }: { member: Member }): ReactNode {
  if (!KIN.some((which) => kinOf(member, which))) return <Empty text="No next of kin information available." />;
  return (
    <Stack gap="3">
      {KIN.map((which) => {
        const kin = kinOf(member, which);
        const facts = kin && {
          [KIN_TITLES[which]]: kin.name,
          Relationship: kin.relationship,
          'Phone Number': kin.phoneNumber,
        };
        return facts && <Facts key={which} layerStyle="card" px="4" facts={facts} />;
      })}
    </Stack>
  );
}

export function AccountInfo({ member: { accountInfo, modeOfContribution } }: { member: Member }): ReactNode {
  return (
    <Stack gap="0">
      {accountInfo ? (
        <Facts
          facts={{
            ...accountFacts(accountInfo),
            'Account Type': accountInfo.accountType && inWords(accountInfo.accountType),
          }}
        />
      ) : (
        <Empty text="No bank account information available." />
      )}
      {modeOfContribution && <Facts facts={{ 'Mode of Contribution': inWords(modeOfContribution.modeType) }} />}
    </Stack>
  );
}
