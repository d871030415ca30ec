import { Cron } from 'croner';
import { remindOfOutstanding } from '../../kinds/contribution/reminders';
import { remindOfSchedules } from '../../kinds/schedule/reminders';
import { sendDueMail, sendDueSms } from '../../platform/mail/outbox';
import type { Transport } from '../../platform/mail/transport';
import type { Runtime } from '../../platform/write/scope';
import { tidy } from './housekeeping';

interface Jobs {
  /** Sends the mail and SMS that are due. */
  send: () => void;
  /** Resolves once the jobs in hand have finished. */
  stop: () => Promise<void>;
}

/** When the fewest members are awake. */
const NIGHT = { pattern: '37 2 * * *', timezone: 'Africa/Lagos' };

/** Runs the jobs of each queue one at a time. Mail has a queue to itself, so no other job delays a password link. */
export function startJobs(
  runtime: Runtime,
  { mail, sms, backUp }: { mail: Transport; sms?: Transport; backUp?: (signal: AbortSignal) => Promise<void> },
  report: (error: unknown) => void,
): Jobs {
  const stopping = new AbortController();
  const sending = { signal: stopping.signal, report };
  const queues = { main: Promise.resolve(), mail: Promise.resolve(), sms: Promise.resolve(), disk: Promise.resolve() };
  const enqueue = (queue: keyof typeof queues, job: () => Promise<void>): void => {
    if (!stopping.signal.aborted) queues[queue] = queues[queue].then(job).catch(report);
  };
  const send = (): void => {
    enqueue('mail', () => sendDueMail(runtime, mail, sending));
    if (sms) enqueue('sms', () => sendDueSms(runtime, sms, sending));
  };
  const tidyUp = (): void => {
    enqueue('main', () => tidy(runtime));
    if (backUp) enqueue('disk', () => backUp(stopping.signal));
  };
  const remind = (): void => {
    enqueue('main', () => remindOfSchedules(runtime));
    enqueue('main', () => remindOfOutstanding(runtime));
  };
  const scrub = (mayPause: boolean): void => enqueue('disk', () => runtime.database.scrub({ mayPause }));
  const timers = [
    new Cron('* * * * *', send),
    new Cron('* * * * *', () => scrub(false)),
    new Cron('7 * * * *', tidyUp),
    new Cron('17 * * * *', remind),
    new Cron(NIGHT.pattern, { timezone: NIGHT.timezone }, () => scrub(true)),
  ];
  scrub(true);
  send();
  tidyUp();
  remind();
  return {
    send,
    async stop() {
      scrub(false);
      stopping.abort();
      for (const timer of timers) timer.stop();
      await Promise.all(Object.values(queues));
      await mail.close?.();
    },
  };
}
