import { Cron } from 'croner';
import { remindOfOutstanding } from '../../kinds/contribution/reminders';
import { remindOfSchedules } from '../../kinds/schedule/reminders';
import { sendDueMail, sendDueSms } from '../../platform/mail/outbox';
import type { Transport } from '../../platform/mail/transport';
import type { Runtime } from '../../platform/write/scope';
import { tidy } from './housekeeping';

export interface Jobs {
  /** Sends the mail and SMS that are due. */
  send: () => void;
  /** Resolves once the jobs in hand have finished. */
  stop: () => Promise<void>;
}

/** Runs the background work, one job at a time. SMS and backups have their own lines, so neither delays a password mail. */
export function startJobs(
  runtime: Runtime,
  { mail, sms, backUp }: { mail: Transport; sms?: Transport; backUp?: (signal: AbortSignal) => Promise<void> },
  report: (error: unknown) => void,
): Jobs {
  const stopping = new AbortController();
  const sending = { signal: stopping.signal, report };
  const lines = { main: Promise.resolve(), sms: Promise.resolve(), backup: Promise.resolve() };
  const later = (line: keyof typeof lines, job: () => Promise<void>): void => {
    if (!stopping.signal.aborted) lines[line] = lines[line].then(job).catch(report);
  };
  const send = (): void => {
    later('main', () => sendDueMail(runtime, mail, sending));
    if (sms) later('sms', () => sendDueSms(runtime, sms, sending));
  };
  const tidyUp = (): void => {
    later('main', () => tidy(runtime));
    if (backUp) later('backup', () => backUp(stopping.signal));
  };
  const remind = (): void => {
    later('main', () => remindOfSchedules(runtime));
    later('main', () => remindOfOutstanding(runtime));
  };
  const timers = [new Cron('* * * * *', send), new Cron('7 * * * *', tidyUp), new Cron('17 * * * *', remind)];
  send();
  tidyUp();
  remind();
  return {
    send,
    async stop() {
      stopping.abort();
      for (const timer of timers) timer.stop();
      await Promise.all(Object.values(lines));
    },
  };
}
