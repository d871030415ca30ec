import type { z } from 'zod';
import type { memberChange } from '../../../src/contract/members';
import type { BankAccount } from '../../../src/domain/banks';
import { fromJson } from '../../db/tables';
import { ownsProfile } from '../../scope';
import type { WriteScope } from '../../write';
import { getMember, memberById, type MemberReply } from './queries';
import { requireStanding } from './service';

/** `undefined` keeps what is there, and null removes it. */
const stored = (given: object | null | undefined, present: string | null): string | null =>
  given === undefined ? present : given && JSON.stringify(given);

/** The audit log outlives a member's erasure, so it never holds a whole account number or a name. */
function masked(accountInfo: string | null): string | null {
  const account = fromJson<BankAccount>(accountInfo);
  return account && `${account.bankName} ******${account.accountNumber.slice(-4)}`;
}

export async function updateMember(
  scope: WriteScope,
  id: number,
  change: z.output<typeof memberChange>,
): Promise<MemberReply> {
  const member = await memberById(scope, id);
  if (ownsProfile(scope, id)) requireStanding(member, ['unapproved']);
  const edited = {
    accountInfo: stored(change.accountInfo, member.accountInfo),
    nextOfKin: stored(change.nextOfKin, member.nextOfKin),
    nextOfKinTwo: stored(change.nextOfKinTwo, member.nextOfKinTwo),
    modeOfContribution: stored(change.modeOfContribution, member.modeOfContribution),
  };
  await scope.db.updateTable('members').set(edited).where('id', '=', id).execute();
  const account = { from: masked(member.accountInfo), to: masked(edited.accountInfo) };
  scope.audit('member', id, edited.accountInfo === member.accountInfo ? undefined : { account });
  return getMember(scope, member.code);
}
