import type { Nominee } from '../../contract/members';
import type { BankAccount } from '../../domain/banks';
import { sharesProblem } from '../../domain/leaving';
import { standingOf } from '../../domain/members';
import { holds, signedIn, type Opened } from '../env';
import { form } from '../kit/form';
import { required } from '../kit/required';
import { portalCanAct } from '../viewer';
import type { ForMember } from './ownProfile';
import { accountOf, accountProblems, isAccountGiven } from './payoutAccount';

export type TypedNominee = Record<'name' | 'relationship' | 'phoneNumber' | 'share', string> & BankAccount;

export const NO_NOMINEE: TypedNominee = {
  name: '',
  relationship: '',
  phoneNumber: '',
  share: '',
  bankName: '',
  accountNumber: '',
  accountName: '',
};

const asTyped = ({ name, relationship, phoneNumber, share, accountInfo }: Nominee): TypedNominee => ({
  ...NO_NOMINEE,
  ...accountInfo,
  name,
  relationship: relationship ?? '',
  phoneNumber: phoneNumber ?? '',
  share: String(share),
});

function problemWith(nominee: TypedNominee, index: number): string | undefined {
  const account = isAccountGiven(nominee)
    ? accountProblems({ ...nominee, account: 'new' }, 'Give all of the account, or none of it.')
    : {};
  const [problem] = Object.values({ ...required(nominee, { name: 'Name' }), ...account });
  return problem && `Nominee ${index + 1}: ${problem}`;
}

/** After a death an officer may name payees only for a member who had named nobody. */
function mayName({ env, subject: { member } }: Opened<ForMember>): boolean {
  if (!env.api.offers('leaving')) return false;
  if (signedIn(env).area === 'member') return portalCanAct(env.viewer, ['unapproved']);
  const isOpen = member.leaving?.death
    ? member.leaving.takesPayees === true
    : ['active', 'unapproved'].includes(standingOf(member));
  return isOpen && !member.deleted && holds(env, 'members:update');
}

export const nomineesForm = form<{ nominees: TypedNominee[] }, ForMember>({
  isOffered: mayName,
  initial: ({ subject }) => ({ nominees: subject.member.nominees?.map(asTyped) ?? [{ ...NO_NOMINEE, share: '100' }] }),
  validate: ({ values: { nominees } }) => ({
    nominees: nominees.map(problemWith).find(Boolean) ?? sharesProblem(nominees.map(({ share }) => Number(share))),
  }),
  submit: ({ env, subject, values, key }) =>
    env.api.standing.setNominees(
      subject.member.membershipCode,
      {
        nominees: values.nominees.map((each) => ({
          name: each.name.trim(),
          relationship: each.relationship,
          phoneNumber: each.phoneNumber,
          share: Number(each.share),
          accountInfo: isAccountGiven(each) ? accountOf({ ...each, account: 'new' }, undefined) : null,
        })),
      },
      key,
    ),
  success: 'The nominees are saved.',
  failure: 'Could not save the nominees.',
});
