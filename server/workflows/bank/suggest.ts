// Says what each line most likely is. It asks nothing of the database.
import type { Suggestion } from '../../../src/contract/bank';
import { daysFrom } from '../../../src/domain/days';
import { formatMoney, kobo, sum, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { fullName, plural } from '../../../src/domain/text';
import { groupBy, mapInTurns } from '../../platform/base/sets';
import type { LineRow } from './balances';
import { LONGEST_WAIT_DAYS, type Claim } from './claims';
import { cluesTo, hasName, keyOfCode, keysIn, SIGN, type Clue, type Person } from './narration';

export type OpenLine = Pick<LineRow, 'id' | 'day' | 'narration' | 'unmatched'>;

export interface Facts {
  claims: readonly Claim[];
  people: readonly Person[];
  /** By sender: the members whom they have paid for before. Null stands for a batch. */
  paidFor: ReadonlyMap<string, readonly (number | null)[]>;
  mandateOf(memberId: number): Kobo | undefined;
}

interface Fit extends Clue {
  claim: Claim;
  /** Days between the two. */
  apart: number;
  /** The same for comparing: money that comes well after its claim is less likely that claim's. */
  remoteness: number;
}

interface Reading {
  line: OpenLine;
  clues: Map<number | null, Clue>;
  /** The claims of its amount that it has some clue to, best first. */
  fits: Fit[];
}

const SURE_WITHIN_DAYS = 62;
/** Of two that fit alike, one must be this much nearer in time to be sure. */
const CLEARLY_NEARER_DAYS = 14;
const POSTING_DAYS = 3;
const PAYROLL = /payroll|salar|deduct|remit|ippis|gifmis|accountant|ministry|treasury|bursar/i;
const BULK = /\b(?:bulk|batch|gaps|multiple)\b/i;
const CHARGE =
  /commission|\bcomm?\b|value added tax|\bvat\b|sms alert|\blevy\b|\bemtl\b|stamp duty|maint(?:enance)?\b|\bcharges?\b|\b(?:card|transfer|nip) fees?\b/i;

export const isCharge = ({ narration, unmatched }: OpenLine): boolean => unmatched < 0 && CHARGE.test(narration);

function timing({ day }: OpenLine, { days, type }: Claim): Pick<Fit, 'apart' | 'remoteness'> {
  const apart = Math.min(...days.map((each) => Math.abs(daysFrom(each, day))));
  const late = daysFrom(days[0], day);
  return { apart, remoteness: type === 'payment' && late > POSTING_DAYS ? late + CLEARLY_NEARER_DAYS : apart };
}

const isStrong = ({ strength }: Clue): boolean => strength >= SIGN.INITIAL;
const isByCode = ({ strength }: Clue): boolean => strength >= SIGN.CODE;
const bestFirst = (a: Fit, b: Fit): number =>
  Math.floor(b.strength) - Math.floor(a.strength) ||
  a.remoteness - b.remoteness ||
  Number(b.claim.isPending) - Number(a.claim.isPending);
const fitsAsWell = (other: Fit, best: Fit): boolean =>
  isStrong(other) &&
  (!isByCode(best) || other.strength >= best.strength) &&
  other.remoteness - best.remoteness <= CLEARLY_NEARER_DAYS;

function readerOf({ claims, people, paidFor }: Facts): (line: OpenLine) => Reading {
  const cluesIn = cluesTo(people, paidFor);
  const at = (amount: Kobo, what: unknown): string => `${amount} ${String(what)}`;
  const byMember = groupBy(claims, ({ amount, memberId }) => at(amount, memberId));
  const keyed = claims.flatMap((claim) =>
    [...claim.references, claim.account?.accountNumber].flatMap((key) =>
      key ? [{ claim, key: at(claim.amount, keyOfCode(key)), isAccount: /^\d+$/.test(key) }] : [],
    ),
  );
  const byKey = groupBy(keyed, ({ key }) => key);
  const payouts = groupBy(
    claims.filter(({ account }) => account),
    ({ amount }) => amount,
  );

  return (line) => {
    const { narration, unmatched: amount } = line;
    const keys = keysIn(narration);
    const clues = cluesIn(narration, keys);
    const found = new Map<Claim, Clue>();
    const note = (claim: Claim, clue: Clue): unknown =>
      clue.strength > (found.get(claim)?.strength ?? 0) && found.set(claim, clue);
    for (const [id, clue] of clues)
      for (const claim of byMember.get(at(amount, id)) ?? []) if (id || claim.type === 'batch') note(claim, clue);
    for (const key of keys) {
      for (const { claim, isAccount } of byKey.get(at(amount, key)) ?? [])
        note(
          claim,
          isAccount
            ? { strength: SIGN.CODE, what: 'the account number' }
            : { strength: SIGN.REFERENCE, what: 'the reference' },
        );
    }
    for (const claim of payouts.get(amount) ?? [])
      if (hasName(narration, claim.account?.accountName ?? ''))
        note(claim, { strength: SIGN.NAME, what: "the account's name" });
    for (const claim of byMember.get(at(amount, null)) ?? []) {
      if (claim.type === 'batch' && PAYROLL.test(narration))
        note(claim, { strength: SIGN.NAME, what: 'the words of a payroll remittance' });
      if (claim.type === 'run' && BULK.test(narration))
        note(claim, { strength: SIGN.NAME, what: 'the words of a bulk transfer' });
    }
    const fits = [...found].map(([claim, clue]) => ({ claim, ...clue, ...timing(line, claim) }));
    return { line, clues, fits: fits.sort(bestFirst) };
  };
}

export async function suggest(lines: readonly OpenLine[], facts: Facts): Promise<Map<number, Suggestion>> {
  const readings = await mapInTurns(lines, readerOf(facts));
  const people = new Map<number | null, Person>(facts.people.map((person) => [person.id, person]));
  const claimsOf = groupBy(facts.claims, ({ memberId }) => memberId);
  const byAmount = groupBy(facts.claims, ({ amount }) => amount);
  const suitors = groupBy(
    readings.flatMap(({ line, fits }) =>
      fits
        .slice(0, 1)
        .concat(fits.slice(1).filter((fit) => fitsAsWell(fit, mustExist(fits[0]))))
        .map((fit) => ({ line, fit })),
    ),
    ({ fit }) => fit.claim,
  );
  const who = (id: number | null): string => `${fullName(mustExist(people.get(id)))} (${people.get(id)?.code})`;
  const whose = ({ memberId, references }: Claim): string => (memberId ? who(memberId) : mustExist(references[0]));
  const alsoFits = ({ claim }: Fit, suggested: Fit): string =>
    `It also fits ${claim.memberId === suggested.claim.memberId ? claim.references[0] : whose(claim)}.`;

  /** A namesake who has claimed nothing may have paid all the same, if that is what they usually pay. */
  function otherPayer({ line, clues }: Reading, { claim, strength }: Fit): number | undefined {
    const mayHavePaid = (id: number): boolean => !claimsOf.has(id) && line.unmatched === facts.mandateOf(id);
    const rivals = [...clues].filter(
      ([id, clue]) =>
        id && id !== claim.memberId && (clue.strength > strength || (clue.strength === strength && mayHavePaid(id))),
    );
    return rivals[0]?.[0] ?? undefined;
  }

  function doubtOf(reading: Reading, best: Fit): string | undefined {
    const { line, fits } = reading;
    if (!isStrong(best)) return 'Check that it is theirs.';
    if (best.apart > (best.claim.type === 'batch' ? LONGEST_WAIT_DAYS : SURE_WITHIN_DAYS))
      return 'That is a long time.';
    const hasOwnLine = ({ claim }: Fit): boolean => suitors.get(claim)?.some((each) => each.line !== line) ?? false;
    // A sender whose own equal payment has no line may have mistyped their code.
    const isSendersOwn = (fit: Fit): boolean =>
      best.strength === SIGN.CODE &&
      isStrong(fit) &&
      fit.claim.memberId !== best.claim.memberId &&
      fit.claim.isPending &&
      !hasOwnLine(fit) &&
      !namesPayee(reading, best);
    const rival = fits.find((fit) => fit !== best && (fitsAsWell(fit, best) || isSendersOwn(fit)));
    if (rival) return alsoFits(rival, best);
    if (suitors.get(best.claim)?.some((each) => each.line !== line && fitsAsWell(each.fit, best)))
      return 'Another line fits it as well.';
    const other = otherPayer(reading, best);
    return other ? `It could also be from ${who(other)}.` : undefined;
  }

  const namesPayee = ({ line }: Reading, { claim }: Fit): boolean =>
    hasName(line.narration, fullName(people.get(claim.memberId) ?? { firstName: '', lastName: '' }));

  const doubts = new Map(
    readings.map((reading) => [reading, reading.fits[0] ? doubtOf(reading, reading.fits[0]) : '']),
  );
  const taken = new Set(
    readings.flatMap((reading) => (doubts.get(reading) === undefined ? [reading.fits[0]?.claim] : [])),
  );
  const unsure = (claims: readonly Claim[], reason: string): Suggestion => ({
    references: claims.flatMap(({ references }) => references),
    sure: false,
    reason,
  });

  /** For a line that names one member, none of whose claims is of its amount. */
  function ofMember({ unmatched }: OpenLine, id: number): Suggestion {
    const own = (claimsOf.get(id) ?? []).filter((claim) => !taken.has(claim) && claim.amount * unmatched > 0);
    const pending = own.filter(({ isPending }) => isPending || unmatched < 0).slice(0, 12);
    const sets = [pending, ...pending.flatMap((one, at) => pending.slice(at + 1).map((other) => [one, other]))];
    const exact = sets.find((set) => sum(set.map(({ amount }) => amount)) === unmatched);
    if (exact) return unsure(exact, `It names ${who(id)}, and equals ${exact.length} of their payments together.`);
    const [only] = pending;
    if (!only) return unsure([], `It names ${who(id)}, who has claimed no such payment.`);
    return unsure([only], `It names ${who(id)}, whose payment is of ${formatMoney(kobo(Math.abs(only.amount)))}.`);
  }

  function suggestionFor(reading: Reading): Suggestion {
    const { line, clues, fits } = reading;
    const doubt = doubts.get(reading);
    const strongest = Math.max(SIGN.INITIAL, ...[...clues.values()].map(({ strength }) => strength));
    const [named, namesake] = [...clues].flatMap(([id, { strength }]) => (id && strength === strongest ? [id] : []));
    const member = named && !namesake ? { membershipCode: people.get(named)?.code } : {};
    const fit =
      doubt === undefined ? fits[0] : fits.find((each) => !taken.has(each.claim) && (isStrong(each) || !named));
    if (fit) {
      taken.add(fit.claim);
      const when = fit.apart === 0 ? 'on the same day' : `${plural(fit.apart, 'day')} apart`;
      const caution = fit === fits[0] ? doubt : alsoFits(mustExist(fits[0]), fit);
      const reason = `The amount and ${fit.what} fit ${whose(fit.claim)}, ${when}. ${caution ?? ''}`.trim();
      return { ...unsure([fit.claim], reason), sure: doubt === undefined, ...member };
    }
    // A charge often repeats the narration of the transfer that it is for.
    if (isCharge(line)) return unsure([], 'It looks like a charge of the bank.');
    if (named && !namesake) return { ...ofMember(line, named), ...member };
    const equal = (byAmount.get(line.unmatched) ?? []).filter((claim) => !taken.has(claim) && !suitors.has(claim));
    const [only] = equal;
    if (only && equal.length === 1) return unsure([only], `Only the amount fits ${whose(only)}.`);
    return unsure(
      [],
      only ? `${equal.length} payments have this amount, and it names none of them.` : 'Nothing has this amount.',
    );
  }

  return new Map(await mapInTurns(readings, (reading) => [reading.line.id, suggestionFor(reading)] as const));
}
