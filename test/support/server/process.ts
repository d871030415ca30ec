import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';

/** Calls a listening server. A call with a body is a POST. */
export function over(url: string) {
  async function call(path: string, body?: object, token?: string) {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(`${url}/v1${path}`, {
      headers,
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    return { status: response.status, ...(await response.json()) };
  }
  return {
    call,
    logIn: (uniqueParameter: string, password: string) => call('/auth/login', { uniqueParameter, password }),
  };
}

export type Variables = Record<string, string | undefined>;

/** Runs the command line with only these settings, until the running test ends. */
export function runCommand(command: string | string[], settings: Variables, program = [process.env.TEST_CLI!]) {
  const env = { PATH: process.env.PATH, ...settings };
  const child = spawn(process.execPath, [...program, ...[command].flat()], { env });
  let output = '';
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (chunk) => {
      output += chunk;
      printed[name] += chunk;
    });
  }
  const exited = once(child, 'close').then(([code]) => code as number | null);
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => {
    await stop('SIGKILL');
  });

  function address() {
    const url = /Amana is ready at (\S+)\n/.exec(printed.stdout)?.[1];
    if (!url) throw new Error(`The server is not ready. It printed: ${output}`);
    return url;
  }
  return { exited, stop, printed, output: () => output, ready: () => vi.waitFor(address, { timeout: 50_000 }) };
}
