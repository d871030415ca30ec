// Passes the app's calls through the workbench: those made with `fetch`, and the uploads made with XMLHttpRequest.
import type { Bench } from '../state/bench';
import { makeCall } from './calls';

function wrapFetch(bench: Bench, unloaded: AbortSignal): void {
  const realFetch = window.fetch.bind(window);
  window.fetch = (input, init) => {
    const request = new Request(input, init);
    const url = new URL(request.url);
    const send = (): Promise<Response> => realFetch(request);
    if (!url.pathname.startsWith('/v1/')) return send();
    return makeCall(bench, { method: request.method, url, signal: AbortSignal.any([request.signal, unloaded]), send });
  };
}

/** It sends a twin in its own place, so that the app hears of a reply only if `makeCall` lets it through. */
function wrapUploads(bench: Bench, unloaded: AbortSignal): void {
  const RealRequest = XMLHttpRequest;
  window.XMLHttpRequest = class extends RealRequest {
    #twin = new RealRequest();
    #aborter = new AbortController();
    #target = { method: 'GET', url: new URL(location.href) };

    override get status(): number {
      return this.#twin.status;
    }
    override get responseText(): string {
      return this.#twin.responseText;
    }
    override get upload(): XMLHttpRequestUpload {
      return this.#twin.upload;
    }
    override open(method: string, url: string | URL): void {
      this.#target = { method, url: new URL(url, location.href) };
      this.#twin.open(method, url);
    }
    override setRequestHeader(name: string, value: string): void {
      this.#twin.setRequestHeader(name, value);
    }
    override abort(): void {
      this.#aborter.abort();
      this.#twin.abort();
    }
    override send(body?: XMLHttpRequestBodyInit | null): void {
      const send = (): Promise<XMLHttpRequest> =>
        new Promise((resolve, reject) => {
          this.#twin.addEventListener('load', () => resolve(this.#twin));
          this.#twin.addEventListener('loadend', () => reject(new TypeError('The upload got no reply.')));
          this.#twin.send(body);
        });
      const finish = (ending: 'load' | 'error'): void => {
        for (const type of [ending, 'loadend']) this.dispatchEvent(new ProgressEvent(type));
      };
      makeCall(bench, { ...this.#target, signal: AbortSignal.any([this.#aborter.signal, unloaded]), send }).then(
        () => finish('load'),
        () => finish('error'),
      );
    }
  };
}

export function wrapNetwork(bench: Bench): void {
  const page = new AbortController();
  window.addEventListener('pagehide', () => page.abort());
  wrapFetch(bench, page.signal);
  wrapUploads(bench, page.signal);
}
