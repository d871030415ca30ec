// What an officer can say that a line of the statement is.
import type { BankLine, Claim, LineChoices } from '../../contract/bank';
import { formatMoney, kobo, sum, toKobo } from '../../domain/money';
import { mustExist } from '../../domain/mustExist';
import { holds, type Env, type Opened } from '../env';

export type Way = 'match' | 'member' | 'entry';

export interface Answer {
  way: Way;
  membershipCode: string;
  paysDues: boolean;
  reason: string;
}

/** The subject is the lines to go through, by id. */
export interface Answering extends Opened<number[]> {
  /** The first is on screen. */
  ahead: number[];
  choices?: LineChoices;
  search: string;
  chosen: Claim[];
  answer: Answer;
  key: string;
}

export const NO_ANSWER: Answer = { way: 'match', membershipCode: '', paysDues: true, reason: '' };

export const lineOf = ({ choices }: Answering): BankLine => mustExist(choices).line;

export function waysFor(env: Env, { amount }: BankLine): Way[] {
  const ways = {
    match: true,
    member: amount > 0 && holds(env, 'contributions:update'),
    entry: holds(env, 'books:update'),
  };
  return (Object.keys(ways) as Way[]).filter((way) => ways[way]);
}

/** What was ticked stays in sight, whatever is searched for afterwards. */
export const claimsOf = ({ choices, chosen }: Answering): Claim[] => [
  ...chosen.filter(({ id }) => !choices?.claims.some((claim) => claim.id === id)),
  ...(choices?.claims ?? []),
];

export function problemOf({ answer, chosen }: Answering): string | undefined {
  if (answer.way === 'match') return chosen.length > 0 ? undefined : 'Tick what this line is for.';
  if (answer.way === 'member') return answer.membershipCode.trim() ? undefined : 'Membership Code is required.';
  return answer.reason.trim() ? undefined : 'Description is required.';
}

/** What follows where the ticked claims do not come to the line's amount. */
export function differenceOf(answering: Answering): string | undefined {
  const over =
    Math.abs(toKobo(lineOf(answering).unmatched)) - sum(answering.chosen.map(({ amount }) => toKobo(amount)));
  if (answering.chosen.length === 0 || over === 0) return undefined;
  const amount = formatMoney(kobo(Math.abs(over)));
  return over > 0
    ? `${amount} of the line will be left to match.`
    : `${amount} will still be missing. What is not covered waits for another line.`;
}

export function sendAnswer(answering: Answering): Promise<unknown> {
  const {
    env: { api },
    answer: { way, membershipCode, paysDues, reason },
    chosen,
    key,
  } = answering;
  const { id, inLockedMonth } = lineOf(answering);
  const bookLate = inLockedMonth || undefined;
  if (way === 'member') return api.bank.give(id, { membershipCode: membershipCode.trim(), paysDues, bookLate }, key);
  if (way === 'entry') return api.bank.enter({ lineIds: [id], reason: reason.trim(), bookLate }, key);
  return api.bank.match([{ lineId: id, references: chosen.flatMap(({ references }) => references), bookLate }], key);
}
