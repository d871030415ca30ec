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

/** A write got no reply, and the server can be asked by its key whether it was saved. */
export class Unanswered extends Error {}

/** The `path` of the refusal of a request that equals a pending one. */
export const REPEAT = 'Refuse-Repeat';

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

export const NOT_SURE = 'We could not tell whether this was saved.';

/** As `causeOf`, for a write about which the server cannot be asked. */
export const causeOfWrite = (error: unknown): string | undefined =>
  serverMessage(error) ??
  (isUnreachable(error) ? `${NOT_SURE} The server could not be reached. Check before you send it again.` : undefined);

/** A read that failed: what could not be loaded, and why where that is known. */
export interface LoadFailure {
  message: string;
  detail?: string;
}

export function loadFailure(message: string, error: unknown): LoadFailure {
  const detail = causeOf(error);
  return { message, detail: detail === message ? undefined : detail };
}
