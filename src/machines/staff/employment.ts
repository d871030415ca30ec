import type { Member } from '../../contract/members';
import { mustExist } from '../../domain/mustExist';
import { holds } from '../env';
import { form } from '../kit/form';
import { LOAD_MEMBER, type ForMember } from '../member/ownProfile';

type Values = Record<'staffNumber' | 'department' | 'address', string> & { onPayroll: boolean };

export const employmentForm = form<Values, ForMember, Member>({
  isOffered: ({ env, subject }) =>
    env.api.offers('register') && holds(env, 'members:update') && !subject.member.deleted,
  record: { read: LOAD_MEMBER.run },
  initial: ({ subject }, member = subject.member) => ({
    staffNumber: member.staffNumber ?? '',
    department: member.department ?? '',
    address: member.address ?? '',
    onPayroll: member.onPayroll ?? true,
  }),
  submit: ({ env, data, values, key }) => env.api.members.update({ id: mustExist(data).id, ...values }, key),
  success: 'Profile updated successfully!',
  failure: 'An error occurred while updating.',
});
