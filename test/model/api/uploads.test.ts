// @vitest-environment jsdom
// Node has no XMLHttpRequest.
import { expect, it, vi } from 'vitest';
import { aFile } from '../../support/samples';
import { connect } from './stubServer';

const upload = (api, options = {}) =>
  api.uploads.image(aFile('teller.png'), { signal: new AbortController().signal, onProgress() {}, ...options });

it('posts the file in the field "file", reports progress, and gives its URL', async () => {
  const { api, requests, queue } = await connect();
  const onProgress = vi.fn();
  queue.push({ body: { data: '/v1/files/abc' } });
  expect(await upload(api, { onProgress })).toBe('/v1/files/abc');
  expect(requests).toMatchObject([
    { line: 'POST /v1/uploads/image', headers: { authorization: 'Bearer first-token' } },
  ]);
  expect(requests[0].body).toContain('name="file"; filename="teller.png"');
  expect(onProgress).toHaveBeenCalled();
});

it.for([
  [{ status: 415, body: { message: 'That is not a picture.' } }, 'That is not a picture.'],
  [{ body: { data: null } }, 'The reply names no file.'],
  ['hang up', 'The upload got no reply.'],
] as const)('fails on %j', async ([reply, message]) => {
  const { api, queue } = await connect();
  queue.push(reply);
  await expect(upload(api)).rejects.toThrow(message);
});

it('stops when its signal aborts', async () => {
  const { api, requests, queue } = await connect();
  const controller = new AbortController();
  queue.push(new Promise(() => {}));
  const sending = upload(api, { signal: controller.signal });
  await expect.poll(() => requests, { timeout: 30_000 }).toHaveLength(1);
  controller.abort();
  await expect(sending).rejects.toThrow('The upload got no reply.');
});
