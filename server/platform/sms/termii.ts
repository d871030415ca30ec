import { z } from 'zod';
import type { Transport } from '../mail/transport';

export interface TermiiAccount {
  apiKey: string;
  senderId: string;
  baseUrl: string;
}

const TIMEOUT_MILLISECONDS = 30_000;

const receipt = z.object({ message_id: z.union([z.string().min(1), z.number()]) });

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
        sms: `${senderName}: ${body}`,
        type: 'plain',
        // The only channel that reaches a number on the do-not-disturb list.
        channel: 'dnd',
      }),
      // Following a redirect would hand the API key to another address.
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    });
    const reply: unknown = await response.json().catch(() => undefined);
    if (!response.ok) throw new Error(`Termii refused an SMS with status ${response.status}.`);
    if (!receipt.safeParse(reply).success) throw new Error('Termii gave no message id for an SMS.');
  };
