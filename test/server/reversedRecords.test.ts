import { expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { importsOf } from '../support/server/imports';
import { startTreasury } from '../support/server/treasury';

test('a batch gives what its reversal would move, and is marked once that is done', async () => {
  const app = await startTreasury();
  const imports = importsOf(app);
  const { code: membershipCode } = await app.addSaver();
  const rows = [1000, 2000, 4000].map((amount, at) => ({
    membershipCode,
    contributionDate: `10-0${at + 1}-2027`,
    amount,
  }));
  const [january, february] = await ok(imports.send('contributions', rows));
  await ok(app.decide([january], 'DECLINED'));
  const batch = await ok(imports.decide((await imports.latest()).id));
  expect(batch).toMatchObject({ total: 7000, approvedTotal: 6000, reversedTotal: 0, reversed: false });

  await app.reverse(february);
  expect(await imports.latest()).toMatchObject({ approvedTotal: 4000, reversedTotal: 2000, reversed: false });
  expect(await app.reverse(batch)).toMatchObject({ amount: 4000 });
  expect(await imports.latest()).toMatchObject({ status: 'DECLINED', reversedTotal: 6000, reversed: true });
  expect((await app.list(`/batches/${batch.id}/records`)).map(({ reversed }) => reversed)).toEqual([false, true, true]);

  await ok(imports.send('contributions', rows));
  expect(await ok(imports.decide((await imports.latest()).id, 'DECLINED'))).toMatchObject({ reversed: false });
});

test('a reversed investment is marked, is no longer found as ongoing, and takes no result', async () => {
  const app = await startTreasury();
  const add = (name: string, principal: number) =>
    ok(
      app.admin.post('/investments', { name, principal, profit: 1, date: '01-05-2027', expirationDate: '01-11-2027' }),
    );
  const rice = await add('Rice', 600_000);
  await add('Yams', 0);
  await app.reverse(rice);

  expect(await app.list('/investments', 'sort=status')).toMatchObject([
    { name: 'Yams', principal: 0, status: 'ONGOING', reversed: false },
    { name: 'Rice', principal: 0, status: 'ONGOING', reversed: true },
  ]);
  expect(await app.list('/investments', 'search=reversed')).toMatchObject([{ name: 'Rice' }]);
  expect(await app.list('/investments', 'search=ongoing')).toMatchObject([{ name: 'Yams' }]);
  await app.refuses(409, `${rice.reference} was reversed, so it takes no result.`, () =>
    app.admin.post(`/investments/${rice.id}/result`, { outcome: 'PROFIT', amount: 1, date: '01-06-2027' }),
  );
});
