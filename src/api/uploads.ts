import { dataOf, type Client } from './client';
import { shrink } from './shrink';

export interface UploadOptions {
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress: (fraction: number) => void;
}

export interface UploadsApi {
  /** Resolves to the file's URL. */
  image(file: File, options: UploadOptions): Promise<string>;
}

// Uses XMLHttpRequest, since `fetch` reports progress only for a streamed body, which needs HTTP/2.
export async function postForm(client: Client, path: string, body: FormData, options: UploadOptions): Promise<unknown> {
  const token = client.token();
  const request = new XMLHttpRequest();
  if (options.signal.aborted) throw new DOMException('The upload was stopped.', 'AbortError');
  await new Promise((resolve, reject) => {
    request.open('POST', `${client.baseUrl}/${path}`);
    if (token) request.setRequestHeader('authorization', `Bearer ${token}`);
    request.upload.addEventListener('progress', ({ loaded, total }) => options.onProgress(total && loaded / total));
    request.addEventListener('load', resolve);
    request.addEventListener('loadend', () => reject(new Error('The upload got no reply.')));
    options.signal.addEventListener('abort', () => request.abort());
    request.send(body);
  });
  return client.read(request.status, request.responseText, token);
}

export const uploadsApi = (client: Client): UploadsApi => ({
  async image(file, options) {
    const body = new FormData();
    body.append('file', await shrink(file));
    const url = dataOf<unknown>(await postForm(client, 'uploads/image', body, options));
    if (typeof url !== 'string') throw new Error('The reply names no file.');
    return url;
  },
});
