import { useId, type ReactNode } from 'react';
import type { Member } from '../../contract/members';
import { accountWarning, BANKS, type BankAccount } from '../../domain/banks';
import { savedAccount, type AccountValues } from '../../machines/member/payoutAccount';
import { Choice } from '../kit/Choice';
import { TextField, type Bound } from '../kit/Field';
import { Notice } from '../kit/Notice';
import { TwoLines } from '../kit/Person';

export function AccountWarning({ account }: { account: BankAccount | null | undefined }): ReactNode {
  const warning = account && accountWarning(account);
  return warning && <Notice tone="warning">{warning}</Notice>;
}

type FieldOf<Name> = (name: Name) => Required<Bound> & { problem: string | undefined };

/** The bank is picked from a list, or typed. */
export function BankFields({ field }: { field: FieldOf<keyof BankAccount> }): ReactNode {
  const banks = useId();
  const [bankName, accountNumber, accountName] = [field('bankName'), field('accountNumber'), field('accountName')];
  return (
    <>
      <TextField label="Bank Name" list={banks} autoComplete="off" {...bankName} />
      <datalist id={banks}>
        {Object.keys(BANKS).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
      <TextField label="Account Number" inputMode="numeric" autoComplete="off" {...accountNumber} />
      <AccountWarning
        account={{ bankName: bankName.value, accountNumber: accountNumber.value, accountName: accountName.value }}
      />
      <TextField label="Account Name" autoComplete="off" {...accountName} />
    </>
  );
}

interface Props {
  member: Member | undefined;
  values: AccountValues;
  field: FieldOf<keyof AccountValues>;
}

/** The profile's account, or a new one. */
export function AccountFields({ member, values, field }: Props): ReactNode {
  const saved = savedAccount(member);
  return (
    <>
      {saved && (
        <Choice
          label="Pay To"
          options={{ saved: <TwoLines first={saved.bankName} second={saved.accountNumber} />, new: 'A new account' }}
          {...field('account')}
        />
      )}
      {values.account === 'new' && <BankFields field={field} />}
    </>
  );
}
