import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

const fromQuotedPrintable = (encoded: string) =>
  decodeURIComponent(
    encoded
      .replaceAll('=\r\n', '')
      .replaceAll('%', '%25')
      .replace(/=([0-9A-F]{2})/g, '%$1'),
  );

/** A real mail server on a free local port, for the running test. It wants user `office` with password `p@ss`. */
export async function startSmtp() {
  const inbox: { from: string; to: string[]; headers: string; body: string }[] = [];
  const state = { refusing: false };
  let holding: ((letThrough: () => void) => void) | undefined;
  /** Resolves when the next mail has arrived, to the function that lets its sender know. */
  const hold = () => new Promise<() => void>((resolve) => (holding = resolve));
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _, done) =>
      username === 'office' && password === 'p@ss' ? done(null, { user: username }) : done(new Error('Who are you?')),
    onRcptTo: (_, __, done) => done(state.refusing ? new Error('Mailbox busy') : undefined),
    async onData(stream, { envelope }, done) {
      const raw = await text(stream);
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
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  return { inbox, state, hold, url: `smtp://office:p%40ss@127.0.0.1:${(server.server.address() as AddressInfo).port}` };
}
