export interface FieldProblem {
  path: string;
  message: string;
}

/** A reply outside 200 to 299. `message` is the server's own, or empty where it sent none. */
export class ServerError extends Error {
  constructor(
    readonly status: number,
    message = '',
    readonly fields: readonly FieldProblem[] = [],
  ) {
    super(message);
  }
}

/** The server has left the work for a second officer. It is thrown, so that no caller can take the work for done. */
export class Deferred extends ServerError {
  constructor(message: string) {
    super(202, message);
  }
}

export const statusOf = (error: unknown): number | undefined =>
  error instanceof ServerError ? error.status : undefined;

export const fieldsOf = (error: unknown): readonly FieldProblem[] => (error instanceof ServerError ? error.fields : []);

/** The server's own message, if any. A browser's, such as "Failed to fetch", is not fit to show. */
export const serverMessage = (error: unknown): string | undefined =>
  (error instanceof ServerError && error.message) || undefined;

export const UNREACHABLE = 'The server could not be reached. Check your connection and try again.';

/** No reply, or a gateway's in place of the server's. It says nothing about what was asked. */
export const isUnreachable = (error: unknown): boolean => [undefined, 502, 503, 504].includes(statusOf(error));

/** The server's own message, or else that it could not be reached, if that is so. */
export const causeOf = (error: unknown): string | undefined =>
  serverMessage(error) ?? (isUnreachable(error) ? UNREACHABLE : undefined);

/** A read that failed: what could not be loaded, and why where that is known. */
export interface LoadFailure {
  message: string;
  detail?: string;
}

export function loadFailure(message: string, error: unknown): LoadFailure {
  const detail = causeOf(error);
  return { message, detail: detail === message ? undefined : detail };
}
