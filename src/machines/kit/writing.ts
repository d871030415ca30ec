// What every machine that writes has in common.
import { fromPromise } from 'xstate';
import { fieldsOf, statusOf } from '../../domain/failure';
import type { Env } from '../env';

/** How long a write or an upload may be silent before Retry is offered. */
export const PATIENCE = 30_000;

export const UPLOAD_FAILED = 'Image failed to upload. Please try again.';

export function reportSuccess({ send }: Env, message: string | undefined): void {
  if (message) send({ type: 'toast.show', toast: { kind: 'success', message } });
  send({ type: 'write.succeeded' });
}

export function reportFailure({ send }: Env, error: unknown): void {
  send({ type: 'write.failed' });
  const status = statusOf(error);
  // With no reply, or a fault in the server or a gateway, the write may have been saved all the same.
  const fateUnknown = status === undefined || status >= 500;
  // Someone else changed the record or locked the month, so what is on screen is out of date.
  const isStale = status === 409 || fieldsOf(error).some(({ path }) => path.endsWith('bookLate'));
  if (fateUnknown || isStale) send({ type: 'reload' });
}

export interface UploadProgress {
  type: 'upload.progress';
  fraction: number;
}

interface Upload {
  env: Env;
  file: File | undefined;
  report: (event: UploadProgress) => void;
}

export const uploadFile = fromPromise<string, Upload>(({ input: { env, file, report }, signal }) => {
  if (!file) throw new Error('There is no file to upload.');
  return env.api.uploads.image(file, {
    signal,
    onProgress: (fraction) => report({ type: 'upload.progress', fraction }),
  });
});
