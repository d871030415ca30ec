import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PUBLIC_URL, startApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { foundSociety } from '../support/server/society';
import { freshStorage } from '../support/server/storage';

test("a visitor learns the features and the first cooperative's public profile", async () => {
  const app = await startApp();
  await foundSociety(app, 'OTHER');
  expect((await ok(app.visitor.get('/health'))).features).toContain('idempotency-keys');
  expect(await ok(app.visitor.get('/cooperatives/profile'))).toEqual({
    name: 'COOP Society',
    contacts: { address: null, phoneNumber: null, emailAddress: null },
    testimonials: [],
  });
});

test('a fault of the server gets a 500 that gives nothing away, and its write is undone', async () => {
  const app = await startApp({ logger: false });
  const records = await ok((await app.addSaver()).pay(['10-06-2027']));
  await app.db.schema.alterTable('auditRecords').renameTo('elsewhere').execute();
  await app.refuses(500, 'Something went wrong on the server. Please try again.', () =>
    app.decide(records, 'APPROVED'),
  );
});

describe('the OpenAPI document', () => {
  test('describes requests and replies as they are on the wire', async () => {
    const { body } = await (await startApp()).visitor.get('/openapi.json');
    const { post } = body.paths['/v1/contributions'];
    const request = post.requestBody.content['application/json'].schema;
    expect(request).toMatchObject({ type: 'array', items: { required: ['membershipCode', 'contributionDate'] } });
    expect(request.items.properties.contributionDate.type).toBe('string');
    const reply = post.responses['201'].content['application/json'].schema;
    expect(reply.properties.data.items.properties.amountContributed.type).toBe('number');
    expect(post.responses['4XX'].content['application/json'].schema.required).toEqual(['message']);
    expect(post.security).toEqual([{ token: [] }]);
    expect(post.parameters).toMatchObject(
      ['Idempotency-Key', 'Idempotency-Attempt', 'Refuse-Repeat'].map((name) => ({
        in: 'header',
        name,
        required: false,
      })),
    );
    expect(body.paths['/v1/auth/login'].post.security).toEqual([]);
    expect(Object.keys(body.paths['/v1/uploads/image'].post.requestBody.content)).toEqual(['multipart/form-data']);
    expect(Object.keys(body.paths['/v1/files/{id}'].get.responses)).toEqual(['200', '4XX']);

    const parameters = body.paths['/v1/members/pagination'].get.parameters;
    expect(parameters.map(({ name, required }) => [name, required])).toEqual(
      ['page', 'per_page', 'sort', 'search', 'status'].map((name) => [name, false]),
    );
    expect(parameters[1].schema).toMatchObject({ type: 'integer', maximum: 500 });
  });
});

describe('headers', () => {
  test('forbid foreign scripts, framing, sniffing and caching, on refusals too', async () => {
    const app = await startApp();
    for (const { headers } of [await app.admin.get('/roles'), await app.visitor.get('/roles')]) {
      expect(headers).toMatchObject({
        'x-content-type-options': 'nosniff',
        'referrer-policy': 'no-referrer',
        'cache-control': 'no-store',
        'content-security-policy': expect.stringMatching(/default-src 'self'.*frame-ancestors 'none'/),
      });
      expect(headers['content-security-policy']).not.toContain('unsafe');
      expect(headers).not.toHaveProperty('strict-transport-security');
    }
  });

  test('insist on HTTPS when PUBLIC_URL uses it', async () => {
    const { headers } = await (await startApp({ origin: PUBLIC_URL })).visitor.get('/health');
    expect(headers['strict-transport-security']).toMatch(/^max-age=\d+/);
  });

  test('get a long reply compressed', async () => {
    const { admin, server } = await startApp();
    const url = '/v1/openapi.json';
    const packed = await server.inject({ url, headers: { 'accept-encoding': 'gzip, br' } });
    expect(String(gunzipSync(packed.rawPayload))).toBe(String((await admin.get('/openapi.json')).bytes));
  });
});

test('the site is served at the root and at a password link, with hashed files cached for good', async () => {
  const storage = await freshStorage();
  onTestFinished(() => storage.remove());
  const site = join(storage.dataDir, 'client');
  await mkdir(join(site, 'assets'), { recursive: true });
  await writeFile(join(site, 'index.html'), '<title>Amana</title>');
  await writeFile(join(site, 'assets', 'main-1a2b.js'), 'start()');
  await writeFile(join(storage.dataDir, 'private.txt'), 'private');
  const { server } = await startApp({ site });
  const get = async (url: string) => {
    const { statusCode, body, headers } = await server.inject(url);
    return [statusCode, body, headers['cache-control']];
  };

  for (const url of ['/', '/resetpassword/abc'])
    expect(await get(url)).toEqual([200, '<title>Amana</title>', 'no-cache']);
  expect(await get('/assets/main-1a2b.js')).toEqual([200, 'start()', 'public, max-age=31536000, immutable']);
  for (const url of ['/assets/gone.js', '/v1/nothing', '/..%2fprivate.txt', '/%00']) {
    const [status, body] = await get(url);
    expect([Math.floor(Number(status) / 100), body], url).toEqual([4, expect.stringMatching(/^{"message":/)]);
  }
});
