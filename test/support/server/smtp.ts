import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';
import { overSmtp } from '../../../server/platform/mail/smtp';

const fromQuotedPrintable = (encoded: string) =>
  decodeURIComponent(
    encoded
      .replaceAll('=\r\n', '')
      .replaceAll('%', '%25')
      .replace(/=([0-9A-F]{2})/g, '%$1'),
  );

const refusal = (responseCode: number, message: string) =>
  responseCode ? Object.assign(new Error(message), { responseCode }) : undefined;

/** Amana's own transport to this address, closed when the running test ends. */
export function transportTo(url: string) {
  const transport = overSmtp(url, 'office@example.org');
  onTestFinished(() => transport.close!());
  return transport;
}

/**
 * A real mail server on a free local port, for the running test. It wants user `office` with password `p@ss`.
 * Its certificate, where it offers STARTTLS, is the library's own self-signed one.
 */
export async function startSmtp({ host = '127.0.0.1', offersTls = false } = {}) {
  const inbox: { from: string; to: string[]; headers: string; body: string }[] = [];
  /** The codes with which it refuses a recipient, and a mail's content. */
  const state = { recipientCode: 0, contentCode: 0 };
  const seen = { connections: 0, passwords: [] as ('encrypted' | 'in the clear')[] };
  let holding: ((letThrough: () => void) => void) | undefined;
  /** Resolves when the next mail has arrived, to the function that lets its sender know. */
  const hold = () => new Promise<() => void>((resolve) => (holding = resolve));
  const server = new SMTPServer({
    disabledCommands: offersTls ? [] : ['STARTTLS'],
    logger: false,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onConnect(_, done) {
      seen.connections++;
      done();
    },
    onAuth({ username, password }, { secure }, done) {
      seen.passwords.push(secure ? 'encrypted' : 'in the clear');
      if (username === 'office' && password === 'p@ss') done(null, { user: username });
      else done(new Error('Who are you?'));
    },
    onRcptTo: (_, __, done) => done(refusal(state.recipientCode, 'Mailbox busy or unknown')),
    async onData(stream, { envelope }, done) {
      const raw = await text(stream);
      if (state.contentCode) return done(refusal(state.contentCode, 'Not wanted'));
      const [headers = '', ...rest] = raw.split('\r\n\r\n');
      const body = rest.join('\r\n\r\n');
      inbox.push({
        from: envelope.mailFrom.address,
        to: envelope.rcptTo.map((each) => each.address),
        headers,
        body: headers.includes('quoted-printable') ? fromQuotedPrintable(body) : body,
      });
      if (holding) holding(() => done());
      else done();
      holding = undefined;
    },
  });
  // A client that distrusts the certificate hangs up.
  server.on('error', () => undefined);
  await new Promise((resolve) => server.listen(0, host, resolve));
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  return {
    inbox,
    state,
    seen,
    hold,
    url: `smtp://office:p%40ss@${host}:${(server.server.address() as AddressInfo).port}`,
  };
}
