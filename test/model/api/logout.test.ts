import { expect, it } from 'vitest';
import { connect } from './stubServer';

it('sends the token that has just been forgotten, and again until the server has heard', async () => {
  const { api, requests, queue, session } = await connect();
  session.token = 'of-the-next-user';
  queue.push('hang up', { status: 401 });
  await api.auth.logout('forgotten');
  const request = { line: 'POST /v1/auth/logout', headers: { authorization: 'Bearer forgotten' } };
  expect(requests).toMatchObject([request, request]);
});

it('asks nothing of a server that has only the base API', async () => {
  const { api, requests } = await connect([]);
  await api.auth.logout('forgotten');
  expect(requests).toEqual([]);
});
