import { causeOf } from '../../platform/db/database';
import { StartupError } from '../../platform/process/settings';

/** Ctrl+C lets `work` clear up after itself. Any failure becomes one line, which starts with `failure`. */
export async function interruptible<Result>(
  failure: string,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort(new Error('It was interrupted.'));
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    return await work(interruption.signal);
  } catch (error) {
    throw new StartupError(`${failure}: ${causeOf(error)}`);
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
}
