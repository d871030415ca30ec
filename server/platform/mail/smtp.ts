import type { SendFailure } from '../../../src/domain/sendFailures';
import { NotSent, type Letter, type Transport } from './transport';

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };
// The outbox does the retrying.
const ONE_CONNECTION = { pool: true, maxConnections: 1, maxRequeues: 0 } as const;
const THIS_MACHINE = ['localhost', '127.0.0.1', '[::1]'];
const SIGN_IN_REQUIRED = 530;

/** Left alone, nodemailer sends the password in the clear to a server that does not offer STARTTLS. */
function needsTls(url: string): boolean {
  const { password, hostname, searchParams } = new URL(url);
  return password !== '' && !THIS_MACHINE.includes(hostname) && searchParams.get('ignoreTLS') !== 'true';
}

type SmtpError = Error & { code?: string; command?: string; responseCode?: number };

/** A 5xx is final only where it answers the mail itself. One about the connection ends when the settings are mended. */
function failureOf({ code, command, responseCode, message }: SmtpError): SendFailure {
  if (code === 'ETLS' || (code === 'ESOCKET' && /certificate/i.test(message))) return 'NO_TLS';
  if (code === 'EAUTH' || responseCode === SIGN_IN_REQUIRED) return 'MAIL_SIGN_IN';
  if (code !== 'EENVELOPE' && code !== 'EMESSAGE') return 'UNREACHABLE';
  if (responseCode && responseCode < 500) return 'MAIL_DEFERRED';
  return command === 'RCPT TO' ? 'ADDRESS_REFUSED' : 'MAIL_REFUSED';
}

/** An option in the URL wins over those given here. */
async function openPool(url: string) {
  const { createTransport } = await import('nodemailer');
  return createTransport({ url, ...TIMEOUTS, ...ONE_CONNECTION, requireTLS: needsTls(url) });
}

/** Plain text only, with names passed as values, so nothing that a user typed becomes markup or a header. */
export function overSmtp(url: string, senderAddress: string): Transport {
  let pool: ReturnType<typeof openPool> | undefined;
  async function send({ senderName, recipient, subject, body }: Letter): Promise<void> {
    const smtp = await (pool ??= openPool(url));
    const from = { name: senderName, address: senderAddress };
    await smtp
      .sendMail({ from, to: { name: '', address: recipient }, subject, text: body })
      .catch((error: SmtpError) => Promise.reject(new NotSent(failureOf(error), error.message)));
  }
  return Object.assign(send, { close: async () => (await pool)?.close() });
}
