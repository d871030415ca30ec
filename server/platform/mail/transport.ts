import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface Letter {
  id: number;
  senderName: string;
  recipient: string;
  subject: string;
  body: string;
}

export type Transport = (letter: Letter) => Promise<void>;

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

/** Plain text only, with names passed as values, so nothing that a user typed becomes markup or a header. */
export function overSmtp(url: string, senderAddress: string): Transport {
  return async ({ senderName, recipient, subject, body }) => {
    const { createTransport } = await import('nodemailer');
    const smtp = createTransport({ url, ...TIMEOUTS });
    const from = { name: senderName, address: senderAddress };
    await smtp.sendMail({ from, to: { name: '', address: recipient }, subject, text: body });
  };
}

/** Writes each mail to a plain text file, from which a link can be copied as it is. */
export const toFolder =
  (folder: string): Transport =>
  async ({ id, recipient, subject, body }) => {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const file = join(folder, `${String(id).padStart(6, '0')}.txt`);
    await writeFile(file, `To: ${recipient}\nSubject: ${subject}\n\n${body}\n`, { mode: 0o600 });
  };
