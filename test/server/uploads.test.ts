import { randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { tidy } from '../../server/app/start/housekeeping';
import { DAY, PUBLIC_URL, startApp } from '../support/server/app';
import { formOf, ok } from '../support/server/client';
import { MEGABYTE, pngOf, times } from '../support/server/crowds';
import { GIF, JPEG, pathOf, PDF, PNG, WEBP } from '../support/server/files';
import { PASSWORD } from '../support/server/society';

const NOT_YOURS = /not one of your uploads/;

describe('uploading', () => {
  test('judges a file by its content, and serves the same bytes at an unguessable address', async () => {
    const app = await startApp({ origin: PUBLIC_URL });
    const files = { 'image/png': PNG, 'image/jpeg': JPEG, 'image/webp': WEBP, 'application/pdf': PDF };
    for (const [type, content] of Object.entries(files)) {
      const url = await ok(app.admin.upload(content, { name: '../page.html', type: 'text/html' }));
      expect(url).toMatch(/^https:\/\/coop\.example\.org\/v1\/files\/[\w-]{32}$/);
      const { headers, bytes } = await app.visitor.get(pathOf(url));
      expect(bytes).toEqual(content);
      expect(headers).toMatchObject({ 'content-type': type, 'x-content-type-options': 'nosniff' });
      expect(headers['content-security-policy']).toContain("script-src 'none'");
    }
  });

  test('a file of several pieces comes back whole, and says how long it is', async () => {
    const app = await startApp();
    const content = Buffer.concat([PNG, randomBytes(2 * MEGABYTE)]);
    const path = pathOf(await ok(app.admin.upload(content)));
    const [whole, head] = [await app.visitor.get(path), await app.visitor.send('HEAD', path)];
    expect(whole.bytes.equals(content)).toBe(true);
    for (const { headers } of [whole, head]) expect(Number(headers['content-length'])).toBe(content.length);
  });

  test('a user keeps at most 500 files that nothing uses, and attaching one makes room', async () => {
    const app = await startApp();
    const ada = await app.addMember();
    const file = { uploadedBy: ada.id, contentType: 'image/png', uploadedAt: app.clock.now().toISOString() };
    await app.db
      .insertInto('files')
      .values(times(499, (index) => ({ id: `file${index}`, ...file })))
      .execute();
    const imageUrl = await ok(ada.upload(PNG));
    await app.refuses(413, /at most 500 uploads that nothing uses/, () => ada.upload(PNG));
    await ok(app.admin.upload(PNG));
    await ok(ada.put(`/users/${ada.id}/profile`, { imageUrl }));
    await ok(ada.upload(PNG));
  });

  test('refuses anything else, whatever it is called', async () => {
    const app = await startApp();
    for (const content of [GIF, '<svg xmlns="http://www.w3.org/2000/svg"/>', '<html></html>', PNG.subarray(0, 4)]) {
      await app.refuses(415, /PNG, JPEG or WebP picture, or a PDF/, () => app.admin.upload(content));
    }
    await app.refuses(400, 'The file is empty.', () => app.admin.upload(''));
  });

  test('explains a request that is not an upload, or is cut short', async () => {
    const app = await startApp();
    const send = (body: unknown, type?: string) => () =>
      app.admin.post('/uploads/image', body, { headers: type ? { 'content-type': type } : {} });
    const opening = '--b\r\nContent-Disposition: form-data; name="file"; filename="a.png"\r\n\r\n';
    await app.refuses(415, /field named "file"/, send({ file: 'proof.png' }));
    await app.refuses(415, /field named "file"/, send(PNG, 'image/png'));
    await app.refuses(400, /field named "file"/, send(formOf(PNG, { field: 'picture' })));
    await app.refuses(400, /cut short or damaged/, send(PNG, 'multipart/form-data'));
    await app.refuses(
      400,
      /cut short/,
      send(Buffer.concat([Buffer.from(opening), PNG]), 'multipart/form-data; boundary=b'),
    );
  });

  test('over a real connection, takes 25 MB and refuses even one byte more', async () => {
    const app = await startApp();
    const url = await app.server.listen({ host: '127.0.0.1', port: 0 });
    const { token } = await ok(app.visitor.post('/auth/login', { uniqueParameter: 'admin', password: PASSWORD }));
    async function upload(size: number) {
      const headers = { authorization: `Bearer ${token}` };
      const response = await fetch(`${url}/v1/uploads/image`, { method: 'POST', headers, body: formOf(pngOf(size)) });
      return { status: response.status, ...(await response.json()) };
    }
    for (const excess of [1, MEGABYTE / 2, 5 * MEGABYTE]) {
      expect(await upload(25 * MEGABYTE + excess)).toEqual({ status: 413, message: 'The file is larger than 25 MB.' });
    }
    expect(await app.db.selectFrom('files').selectAll().execute()).toEqual([]);
    const stored = await fetch((await upload(25 * MEGABYTE)).data);
    expect((await stored.arrayBuffer()).byteLength).toBe(25 * MEGABYTE);
  });
});

describe('attaching', () => {
  test("takes only the caller's own upload", async () => {
    const app = await startApp();
    const ada = await app.addSaver();
    await ada.item('');
    for (const url of [await ok(app.admin.upload(PNG)), 'https://example.com/proof.png', 'javascript:alert(1)']) {
      await app.refuses(422, NOT_YOURS, () => ada.pay(['10-06-2027'], { evidenceOfPaymentImageUrl: url }));
      await app.refuses(422, NOT_YOURS, () => ada.put(`/users/${ada.id}/profile`, { imageUrl: url }));
    }
  });

  test('stores the id, so the host can change', async () => {
    const app = await startApp();
    const ada = await app.addSaver();
    const path = pathOf(await ok(ada.upload(PDF)));
    await ok(ada.pay(['10-06-2027'], { evidenceOfPaymentImageUrl: `http://old.example.org/v1${path}` }));
    const list = await ok(app.admin.get('/contributions/pagination', { headers: { host: 'new.example.org' } }));
    expect(list.data).toMatchObject([
      { imageUrl: `http://new.example.org/v1${path}`, evidenceType: 'application/pdf' },
    ]);
  });

  test("a picture reaches the membership, survives an officer's edit, can be removed, and is never a PDF", async () => {
    const app = await startApp();
    const ada = await app.addMember();
    const path = `/users/${ada.id}/profile`;
    const [imageUrl, pdf] = [await ok(ada.upload(PNG)), await ok(ada.upload(PDF))];
    await app.refuses(422, /cannot be a PDF/, () => ada.put(path, { imageUrl: pdf }));
    await ok(ada.put(path, { imageUrl }));
    for (const edit of [{ firstName: 'Ade', imageUrl }, { firstName: 'Ada' }]) {
      expect(await ok(app.admin.put(path, edit))).toMatchObject({ imageUrl, members: [{ imageUrl }] });
    }
    expect(await ok(ada.put(path, { imageUrl: null }))).toMatchObject({
      imageUrl: null,
      members: [{ imageUrl: null }],
    });
  });
});

test('a file attached to nothing goes after a day, a replaced picture among them', async () => {
  const app = await startApp();
  const ada = await app.addSaver();
  const names = ['loose', 'refused', 'replaced', 'replacedButProof', 'picture'];
  const urls: Record<string, string> = {};
  for (const name of names) urls[name] = await ok(ada.upload(PNG));
  await ok(ada.pay(['10-06-2027'], { evidenceOfPaymentImageUrl: urls.replacedButProof }));
  expect((await ada.pay(['10-06-2027'], { evidenceOfPaymentImageUrl: urls.refused })).status).toBe(409);
  for (const name of names.slice(2)) await ok(ada.put(`/users/${ada.id}/profile`, { imageUrl: urls[name] }));

  async function keptAfter(wait: number) {
    app.clock.advance(wait);
    await tidy(app.runtime);
    const replies = await Promise.all(names.map((name) => app.visitor.get(pathOf(urls[name]!))));
    return names.filter((_, index) => replies[index]!.status === 200);
  }
  expect(await keptAfter(DAY)).toEqual(names);
  expect(await keptAfter(1)).toEqual(['replacedButProof', 'picture']);
  expect((await app.snapshot()).file_contents).toHaveLength(2);
});
