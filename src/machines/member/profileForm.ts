import type { Member } from '../../contract/members';
import { parseAccountNumber } from '../../domain/banks';
import { mustExist } from '../../domain/mustExist';
import { valueAt, withValues } from '../kit/fields';
import { form } from '../kit/form';
import type { Problems } from '../kit/formSetup';
import { required } from '../kit/required';
import { LOAD_MEMBER, type ForMember } from './ownProfile';

const KIN = ['firstName', 'lastName', 'relationship', 'phoneNumber'] as const;

/** A group of fields is left out if all are blank. Otherwise all but the last are required. */
const GROUPS = {
  nextOfKin: KIN,
  nextOfKinTwo: KIN,
  accountInfo: ['bankName', 'accountNumber', 'accountName', 'accountType'],
  modeOfContribution: ['modeType'],
} as const;

type Group = keyof typeof GROUPS;
export type ProfilePath =
  'firstName' | 'lastName' | 'phoneNumber' | { [G in Group]: `${G}.${(typeof GROUPS)[G][number]}` }[Group];
type Values = Record<ProfilePath, string>;

const GROUP_NAMES = Object.keys(GROUPS) as Group[];
const pathsOf = (group: Group): ProfilePath[] => GROUPS[group].map((field) => `${group}.${field}` as ProfilePath);
const PATHS: ProfilePath[] = ['firstName', 'lastName', 'phoneNumber', ...GROUP_NAMES.flatMap(pathsOf)];

const isBlank = (values: Values, group: Group): boolean => pathsOf(group).every((path) => !values[path].trim());

function validate(values: Values): Problems<Values> {
  const missing = GROUP_NAMES.filter((group) => !isBlank(values, group))
    .flatMap((group) => pathsOf(group).slice(0, -1))
    .filter((path) => !values[path].trim());
  const number = values['accountInfo.accountNumber'];
  return {
    ...required(values, { firstName: 'First Name', lastName: 'Last Name' }),
    ...(number.trim() &&
      !parseAccountNumber(number) && { 'accountInfo.accountNumber': 'An account number has ten digits.' }),
    ...Object.fromEntries(missing.map((path) => [path, 'Please fill this in, or clear the rest of this section.'])),
  };
}

function edited(member: Member, values: Values): Member {
  const typed = Object.fromEntries(PATHS.map((path) => [path, values[path].trim() || null]));
  const cleared = GROUP_NAMES.filter((group) => isBlank(values, group)).map((group) => [group, null] as const);
  return withValues(member, { ...typed, ...Object.fromEntries(cleared) });
}

export const profileForm = form<Values, ForMember, Member>({
  record: { read: LOAD_MEMBER.run, sectionOf: (path) => path.replace(/\..*/, '') },
  initial: ({ subject }, member = subject.member) =>
    Object.fromEntries(PATHS.map((path) => [path, valueAt(member, path) ?? ''])) as Values,
  validate: ({ subject, values }) =>
    subject.member.suspended ? { form: 'Cannot save changes while account is suspended.' } : validate(values),
  submit({ env, data, values, attachment, key }) {
    const member = mustExist(data);
    return env.api.members.update({ ...edited(member, values), imageUrl: attachment?.url ?? member.imageUrl }, key);
  },
  success: 'Profile updated successfully!',
  failure: 'An error occurred while updating.',
  uploadFailure: 'Profile picture failed to upload.',
});
