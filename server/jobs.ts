import { Cron } from 'croner';
import { tidy } from './housekeeping';
import { sendDueMail } from './mail/outbox';
import type { Transport } from './mail/transport';
import { remindOfSchedules } from './modules/schedules/reminders';
import type { Runtime } from './scope';

export interface Jobs {
  sendMail: () => void;
  /** Resolves once the job in hand has finished. */
  stop: () => Promise<void>;
}

/** Runs the background work, one job at a time. */
export function startJobs(runtime: Runtime, transport: Transport, report: (error: unknown) => void): Jobs {
  const stopping = new AbortController();
  let queue = Promise.resolve();
  const later = (job: () => Promise<void>) => (): void => {
    if (!stopping.signal.aborted) queue = queue.then(job).catch(report);
  };
  const sendMail = later(() => sendDueMail(runtime, transport, { signal: stopping.signal, report }));
  const tidyUp = later(() => tidy(runtime));
  const remind = later(() => remindOfSchedules(runtime));
  const timers = [new Cron('* * * * *', sendMail), new Cron('7 * * * *', tidyUp), new Cron('17 * * * *', remind)];
  sendMail();
  tidyUp();
  remind();
  return {
    sendMail,
    stop() {
      stopping.abort();
      for (const timer of timers) timer.stop();
      return queue;
    },
  };
}
