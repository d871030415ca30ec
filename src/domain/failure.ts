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

/** A read that failed: what could not be loaded, and why where the server said. */
export interface LoadFailure {
  message: string;
  detail?: string;
}

export function loadFailure(message: string, error: unknown): LoadFailure {
  const detail = serverMessage(error);
  return { message, detail: detail === message ? undefined : detail };
}
