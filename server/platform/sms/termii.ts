import { z } from 'zod';
import type { SendFailure } from '../../../src/domain/sendFailures';
import { errorCode } from '../db/database';
import { NotSent, type Transport } from '../mail/transport';
import { plainText } from './plainText';

export interface TermiiAccount {
  apiKey: string;
  senderId: string;
  baseUrl: string;
}

const TIMEOUT_MILLISECONDS = 30_000;

const receipt = z.object({ message_id: z.union([z.string().min(1), z.number()]) });
const refusal = z.object({ message: z.string() }).catch({ message: '' });

/** Termii has no error codes, and documents no status for each refusal. Only its words tell them apart. */
const REFUSALS: [RegExp, SendFailure][] = [
  [/insufficient balance/i, 'NO_BALANCE'],
  [/not set up on this route|country inactive/i, 'NO_ROUTE'],
  [/sender ?id/i, 'SENDER_ID'],
  [/unauthorized|account is not active/i, 'TERMII_ACCOUNT'],
];

/** After a 5xx, or a 200 that is no receipt, the text may have gone out all the same. */
function failureOf(status: number, reply: unknown): SendFailure {
  const { message } = refusal.parse(reply);
  const named = REFUSALS.find(([words]) => words.test(message))?.[1];
  if (named) return named;
  if (status < 300 || status >= 500) return 'UNCONFIRMED';
  return status === 401 ? 'TERMII_ACCOUNT' : 'TEXT_REFUSED';
}

/** The errors of finding the host, connecting and checking its certificate, all of which come before the request. */
const NEVER_CONNECTED = /^(ENOTFOUND|EAI_AGAIN|ECONNREFUSED|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT/;

function refuseUnanswered(error: Error): never {
  const code = errorCode(error.cause) || error.name;
  throw new NotSent(NEVER_CONNECTED.test(code) ? 'UNREACHABLE' : 'UNCONFIRMED', `(${code})`);
}

/** An error never quotes the reply, which may repeat the key or the text, since errors are logged and stored. */
export const overTermii =
  ({ apiKey, senderId, baseUrl }: TermiiAccount): Transport =>
  async ({ recipient, senderName, body }) => {
    const response = await fetch(`${baseUrl}/api/sms/send`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({
        api_key: apiKey,
        to: `234${recipient.slice(1)}`,
        from: senderId,
        sms: await plainText(`${senderName}: ${body}`),
        type: 'plain',
        // The only channel that reaches a number on the do-not-disturb list.
        channel: 'dnd',
      }),
      // Following a redirect would hand the API key to another address.
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    }).catch(refuseUnanswered);
    const reply: unknown = await response.json().catch(() => undefined);
    if (response.ok && receipt.safeParse(reply).success) return;
    throw new NotSent(failureOf(response.status, reply), `(status ${response.status})`);
  };
