// How a write with an idempotency key is sent, so that a lost reply never leaves its fate unknown for good.
import type { Outcome } from '../contract/writes';
import { Deferred, isUnreachable, ServerError, Unanswered } from '../domain/failure';
import type { Feature } from '../domain/features';
import { findWrite, forgetWrite, noteWrite } from '../domain/journal';
import { DEADLINES, newKey, type Call, type Client } from './client';

export interface WritesApi {
  /** Whether the write with this key was saved. Once the answer is no, that attempt never will be. */
  wasSaved(key: string, signal: AbortSignal): Promise<boolean>;
  /** The user knows that an equal request is pending, and wants this one too. */
  allowRepeat(key: string): Promise<void>;
}

/** By its address, what a write is called after a reload. The first that fits counts. */
const NOUNS: [RegExp, string][] = [
  [/\/(status|process|approve)$/, 'decision'],
  [/\/bulk$/, 'upload'],
  [/^contributions$/, 'contribution'],
  [/^withdrawals\/request/, 'withdrawal request'],
  [/^loans\/request/, 'loan request'],
  [/^loanrepayments\/submit/, 'repayment'],
  [/^wallets\/credit/, 'wallet deposit'],
  [/^wallets\/debit/, 'wallet withdrawal'],
  [/^mandates$/, 'mandate'],
  [/^corrections\/(entries|reversals)/, 'correction'],
  [/^investments/, 'investment'],
  [/^bank\/(matches|entries|lines)/, 'match'],
  [/^payout-runs/, 'run of payouts'],
  [/^offers\/\d+\/orders/, 'order'],
  [/^offers\/\d+\/stock/, 'stock entry'],
  [/^loans\/[^/]+\/changes$/, 'change to a loan'],
];

/** The status is none of HTTP's, since no server has seen the call. */
const notSent = (): Error => new ServerError(0, 'You are offline, so nothing was sent. Try again once you are online.');

/** By key, each attempt that has had no answer. It does not rest on storage, which may be full. */
const attempts = new Map<string, string>();
const allowedRepeats = new Set<string>();

const attemptOf = ({ kept }: Client, key: string): string | undefined =>
  attempts.get(key) ?? findWrite(kept, key)?.attempt;

/** A server on the same computer needs no network, so the device's word alone is not enough. */
const isCutOff = async (client: Client): Promise<boolean> =>
  client.isOffline() &&
  client.ping(new AbortController().signal).then(
    () => false,
    () => true,
  );

export async function sendWrite(client: Client, url: string, { key, ...call }: Call & { key: string }) {
  const earlier = attemptOf(client, key);
  if (!earlier && (await isCutOff(client))) throw notSent();

  const features = await client.features();
  // A server that has not answered is taken for ours only on this origin. Elsewhere a strange header could be refused.
  const offers = (feature: Feature): boolean => features?.includes(feature) ?? client.baseUrl.startsWith('/');
  const headers = {
    ...(offers('idempotency-keys') && { 'idempotency-key': key }),
    ...(offers('refusing-repeats') && call.asksIfRepeat && !allowedRepeats.has(key) && { 'refuse-repeat': 'true' }),
  };
  if (!offers('write-outcomes')) return client.call(url, { ...call, headers });

  const attempt = earlier ?? newKey();
  const noun = NOUNS.find(([address]) => address.test(url))?.[1] ?? 'change';
  attempts.set(key, attempt);
  await noteWrite(client.kept, { key, attempt, noun, at: new Date().toISOString() });
  const sending = client.call(url, { ...call, headers: { ...headers, 'idempotency-attempt': attempt } });
  const isSaved = await sending.then(
    () => true,
    (error: unknown) => {
      if (isUnreachable(error)) throw new Unanswered();
      return error instanceof Deferred;
    },
  );
  attempts.delete(key);
  allowedRepeats.delete(key);
  forgetWrite(client.kept, key, isSaved);
  return sending;
}

export const writesApi = (client: Client): WritesApi => ({
  async wasSaved(key, signal) {
    const json = { key, attempt: attemptOf(client, key) ?? newKey() };
    const call = { method: 'post', json, signal, deadline: DEADLINES.read } as const;
    const { saved } = await client.data<Outcome>('writes/outcome', call);
    attempts.delete(key);
    return saved;
  },
  allowRepeat: (key) => Promise.resolve(void allowedRepeats.add(key)),
});
