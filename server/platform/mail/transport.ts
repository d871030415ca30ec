import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SEND_FAILURES, type SendFailure } from '../../../src/domain/sendFailures';

export interface Letter {
  /** Its row in the outbox, or for one that has none, a name that sorts before those. */
  id: number | string;
  senderName: string;
  recipient: string;
  subject: string;
  body: string;
}

export interface Transport {
  (letter: Letter): Promise<void>;
  /** Ends the connection that it keeps between letters. */
  close?: () => Promise<void>;
}

/** A transport's failure whose cause is known. The cause decides whether the letter is tried again. */
export class NotSent extends Error {
  override name = 'NotSent';

  /** `detail` is for the log. */
  constructor(
    readonly code: SendFailure,
    detail = '',
  ) {
    super(`${SEND_FAILURES[code]} ${detail}`.trim());
  }
}

/** Writes each mail to a plain text file, from which a link can be copied as it is. */
export const toFolder =
  (folder: string): Transport =>
  async ({ id, recipient, subject, body }) => {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const file = join(folder, `${String(id).padStart(6, '0')}.txt`);
    await writeFile(file, `To: ${recipient}\nSubject: ${subject}\n\n${body}\n`, { mode: 0o600 });
  };
