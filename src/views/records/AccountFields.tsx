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

interface Props {
  member: Member | undefined;
  values: AccountValues;
  field: (name: keyof AccountValues) => Required<Bound> & { problem: string | undefined };
}

/** The profile's account, or a new one. The bank is picked from a list, or typed. */
export function AccountFields({ member, values, field }: Props): ReactNode {
  const banks = useId();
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
      {values.account === 'new' && (
        <>
          <TextField label="Bank Name" list={banks} autoComplete="off" {...field('bankName')} />
          <datalist id={banks}>
            {Object.keys(BANKS).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </datalist>
          <TextField label="Account Number" inputMode="numeric" autoComplete="off" {...field('accountNumber')} />
          <AccountWarning account={values} />
          <TextField label="Account Name" autoComplete="off" {...field('accountName')} />
        </>
      )}
    </>
  );
}
