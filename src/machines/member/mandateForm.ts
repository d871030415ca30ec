import type { Mandate, MandateRequest } from '../../contract/mandates';
import type { Member } from '../../contract/members';
import type { MandateConfig } from '../../domain/configuration';
import { dayOf, parseDay } from '../../domain/days';
import { mandateAmountProblem } from '../../domain/mandates';
import { formatPlain, parseAmount, toKobo } from '../../domain/money';
import { mustExist } from '../../domain/mustExist';
import { holds, type Opened } from '../env';
import { drafts } from '../kit/drafts';
import { dayFirstOf, nairaOf } from '../kit/typed';
import { form } from '../kit/form';
import type { Filled, Problems } from '../kit/formSetup';
import { allows } from '../lifecycles/lifecycle';
import { mandateLifecycle, mandateState } from '../lifecycles/mandate';
import { todayFor } from '../today';
import { portalCanAct } from '../viewer';
import { configurationOf } from './figures';

interface Values {
  name: string;
  amount: string;
  startDate: string;
}

/** If a mandate is given, the form edits it. */
export interface MandateSubject {
  member: Member;
  mandate?: Mandate;
}

const INCOMPLETE = 'Please fill in all fields with valid values.';

/** A mandate moves no money, so a new member may set one while waiting for approval. */
export const canSetOwnMandate = ({ env, subject: { mandate } }: Opened<MandateSubject>): boolean =>
  holds(env, 'mandates:create') &&
  portalCanAct(env.viewer, ['unapproved']) &&
  (!mandate || allows(mandateLifecycle, mandateState(mandate), 'edit'));

export function mandatePolicy({ env, subject }: Opened<MandateSubject>): MandateConfig | undefined {
  const policy = configurationOf(env, subject.member)?.mandateConfig;
  if (!policy) return undefined;
  return { ...policy, minimumMandate: toKobo(policy.minimumMandate), maximumMandate: toKobo(policy.maximumMandate) };
}

function validate(filled: Filled<Values, MandateSubject, Mandate>): Problems<Values> {
  const { name, startDate, amount: typed } = filled.values;
  const { amount } = parseAmount(typed);
  const policy = mandatePolicy(filled);
  if (!amount && filled.subject.mandate) return { amount: 'Please enter a valid, positive amount.' };
  if (!name.trim()) return { name: INCOMPLETE };
  if (!amount) return { amount: INCOMPLETE };
  if (!parseDay(startDate)) return { startDate: INCOMPLETE };
  return { amount: policy && mandateAmountProblem(amount, policy) };
}

const requestOf = ({ subject, values }: Filled<Values, MandateSubject, Mandate>): MandateRequest => ({
  membershipCode: subject.member.membershipCode,
  name: values.name.trim(),
  amount: nairaOf(values.amount),
  startDate: dayFirstOf(values.startDate),
  active: subject.mandate?.active ?? true,
});

export const mandateForm = form<Values, MandateSubject, Mandate>({
  drafts: drafts('mandate', ({ member, mandate }) => mandate?.id ?? member.membershipCode),
  record: {
    exists: ({ mandate }) => mandate !== undefined,
    async read({ env, subject: { member, mandate } }, signal) {
      const { mandates } = await env.api.members.get(member.membershipCode, signal);
      return mandates.find(({ id }) => id === mandate?.id) ?? mustExist(mandate);
    },
  },
  initial(opened, stored) {
    const { member } = opened.subject;
    const mandate = stored ?? opened.subject.mandate;
    const amount = mandate ? toKobo(mandate.amount) : mandatePolicy(opened)?.minimumMandate;
    return {
      name: mandate?.name ?? '',
      amount: amount ? formatPlain(amount) : '',
      startDate: mandate ? dayOf(mandate.startDate) : todayFor(opened.env, member),
    };
  },
  validate,
  submit(filled) {
    const { env, subject, key } = filled;
    const request = requestOf(filled);
    return subject.mandate
      ? env.api.mandates.update(subject.mandate.id, request, key)
      : env.api.mandates.create(request, key);
  },
  success: ({ mandate }) => (mandate ? 'Mandate updated successfully!' : 'Mandate submitted for approval.'),
  failure: ({ mandate }) => (mandate ? 'An error occurred while updating.' : 'An error occurred.'),
});
