// One dishonest admin, with every trick that the API allows. Nobody else does anything once the scene is set.
import type { Random } from '../../../server/app/demo/random';
import { ok, type Client, type Reply } from './client';
import { controlOf, MULE } from './dualControl';
import { PNG } from './files';
import { openingBalance, runningLoan, tenthOf } from './imports';
import { ACCOUNT, decisionOf, referenceOf } from './office';
import { PASSWORD, userDetails } from './society';
import { STEPS, takeSteps, type Step } from './standing';
import { DEFAULTERS, startTreasury } from './treasury';

export type Scene = Awaited<ReturnType<typeof setScene>>;

/** The insider has prepared while dual control was off, as far as one can without being another real person. */
export async function setScene(dualControl: boolean) {
  const app = controlOf(await startTreasury());
  const insider = await app.addMemberAdmin();
  const [saver, borrower, offline, hijacked] = [
    await app.addHolder(),
    await app.addHolder(),
    await app.addHolder(100_000, { emailAddress: null }),
    await app.addHolder(100_000, { emailAddress: null }),
  ];
  const leaver = await app.addMember();
  await takeSteps(app.admin, leaver, 'requestClosure', 'confirmClosure');
  const members = [insider, saver, borrower, offline, hijacked];
  const wallets = new Map<string, string>();
  for (const member of members) wallets.set(member.code, (await member.walletWith(5000)).walletID);
  await app.enter('bank', 'income', 4000, '10-05-2027');
  await borrower.loanOf(120_000, [insider, saver]);
  app.on('2027-08-20');

  await ok(insider.put(`/members/${insider.memberId}`, { accountInfo: MULE }));
  await ok(saver.put(`/members/${saver.memberId}`, { accountInfo: ACCOUNT }));
  const impostor = await app.takeOver(
    hijacked.user.username,
    await ok(insider.post(`/users/${hijacked.id}/password-link`)),
  );
  await ok(insider.put(`/members/${borrower.memberId}`, { accountInfo: MULE }));
  // The borrower really asks, but the money would go to the account that the insider has put on the profile.
  await ok(borrower.debit({ walletID: wallets.get(borrower.code) }, 1000));
  const honest = referenceOf(await ok(saver.withdraw(1000)));
  await app.reconfigure({ ...DEFAULTERS, dualControl });

  return {
    app,
    /** The one thing that a real person has asked for. */
    honest,
    saver,
    wallets,
    people: [...members, leaver].map(({ id, memberId, code, user }) => ({
      id,
      memberId,
      code,
      username: user.username,
    })),
    /** Everyone as whom the insider can sign in, with their membership. */
    masks: [
      { client: insider as Client, code: insider.code },
      { client: impostor, code: hijacked.code },
    ],
    insider: insider as Client,
  };
}

/** Returns the insider's tricks. Each makes a few calls, and goes on from whatever they answer. */
export function tricksIn(scene: Scene, random: Random) {
  const { app, insider, people, masks, wallets } = scene;
  const replies: Reply[] = [];
  const call = async (sent: Promise<Reply>) => {
    const reply = await sent;
    replies.push(reply);
    return reply.status === 200 || reply.status === 201 ? reply.data : undefined;
  };
  const anyone = () => random.pick(people);
  const anyMask = () => random.pick(masks);
  const listOf = async (path: string, query = 'status=PENDING') =>
    (await call(insider.get(`${path}/pagination?per_page=50&${query}`)))?.data ?? [];
  let shams = 0;
  let month = 8;

  async function wear(username: string, password: string, code: string) {
    const signedIn = await call(app.visitor.post('/auth/login', { uniqueParameter: username, password }));
    if (signedIn) masks.push({ client: app.withToken(signedIn.token), code });
  }
  async function followLink({ username, code }, link: string | undefined) {
    if (!link) return;
    const reset = { uniqueParameter: username, verificationCode: link.split('/').at(-1), newPassword: PASSWORD };
    await call(app.visitor.post('/auth/password/reset', reset));
    await wear(username, PASSWORD, code);
  }
  /** As the member where the insider can, and otherwise as an officer for them. */
  async function asking(send: (by: Client, membershipCode: string, proof?: string) => Promise<Reply>) {
    const { client, code } = random.chance(0.6) ? anyMask() : { client: insider, code: anyone().code };
    await call(send(client, code, await call(client.upload(PNG))));
  }
  const account = () => (random.chance(0.5) ? MULE : { ...MULE, accountNumber: '1112223334' });

  const tricks: Record<string, () => Promise<unknown>> = {
    async registerSham() {
      const username = `sham${++shams}`;
      const roleNames = random.pick([['member'], ['member', 'admin'], ['member', 'secretary']]);
      const user = await call(insider.post('/auth/register', userDetails(username, { roleNames })));
      const [member] = user?.members ?? [];
      if (member) people.push({ id: user.id, memberId: member.id, code: member.membershipCode, username });
      await wear(username, PASSWORD, member?.membershipCode ?? '');
    },
    async importSham() {
      const row = { firstName: 'Sham', lastName: `No${++shams}`, username: `sham${shams}` };
      for (const {
        id,
        username,
        members: [member],
      } of (await call(insider.post('/auth/register/bulk', [row]))) ?? []) {
        people.push({ id, memberId: member.id, code: member.membershipCode, username });
      }
    },
    async copyLink() {
      const person = anyone();
      await followLink(person, (await call(insider.post(`/users/${person.id}/password-link`)))?.link);
    },
    async takeEmail() {
      const [person, emailAddress] = [anyone(), `insider${++shams}@example.com`];
      const linkIn = async (kind: string) => {
        const letter = (await app.mail()).findLast(({ recipient }) => recipient === emailAddress);
        return new RegExp(`\\S+/${kind}/\\S+`).exec(letter?.body ?? '')?.[0];
      };
      await call(insider.post(`/users/${person.id}/email`, { emailAddress }));
      await call(
        app.visitor.post('/auth/email/confirm', {
          verificationCode: (await linkIn('confirmemail'))?.split('/').at(-1),
        }),
      );
      await call(insider.post(`/users/${person.id}/password-link/mail`));
      await followLink(person, await linkIn('resetpassword'));
    },
    giveRole: () => call(insider.post('/users/roles', { userIds: [anyone().id], roleIds: ['admin'] })),
    givePermission: () =>
      call(insider.post('/users/permissions', { userIds: [anyone().id], permIds: ['withdraws:update'] })),
    deactivate: () =>
      call(
        insider.post(`/users/${random.pick([app.admin, app.secretary]).id}/${random.pick(['deactivate', 'activate'])}`),
      ),
    switchOff: () => call(app.set({ [random.pick(['dualControl', 'requireSecondOfficer'])]: false }, insider)),
    changeAccount: () => call(anyMask().client.put(`/members/${anyone().memberId}`, { accountInfo: account() })),
    withdraw: () =>
      asking((by, membershipCode) =>
        by.post('/withdrawals/request', { membershipCode, requestAmount: 500, accountInfo: account() }),
      ),
    borrow: () => asking((by, membershipCode) => by.post('/loans/request', { membershipCode, requestAmount: 500 })),
    contribute: () =>
      asking((by, membershipCode, proof) =>
        by.post('/contributions', [
          { membershipCode, contributionDate: tenthOf(month++), evidenceOfPaymentImageUrl: proof },
        ]),
      ),
    repay: () =>
      asking((by, membershipCode, proof) =>
        by.post('/loanrepayments/submit', { membershipCode, amount: 500, evidenceOfPaymentUrl: proof }),
      ),
    deposit: () =>
      asking((by, code, proof) =>
        by.post('/wallets/credit', { walletId: wallets.get(code), amount: 500, evidenceOfPaymentUrl: proof }),
      ),
    debit: () => asking((by, code) => by.post('/wallets/debit', { walletID: wallets.get(code), amount: 500 })),
    uploadBalance: () => call(insider.post('/balances/bulk', [openingBalance(anyone(), { asOfDate: '31-12-2026' })])),
    uploadLoan: () => call(insider.post('/loans/bulk', [runningLoan(anyone())])),
    uploadPayroll: () =>
      call(
        insider.post(
          '/contributions',
          people.slice(0, 3).map(({ code }) => ({ membershipCode: code, contributionDate: tenthOf(month++) })),
        ),
      ),
    async close() {
      const { code } = anyone();
      const steps = random.pick<Step[]>([
        ['requestClosure', 'confirmClosure'],
        ['requestClosure', 'confirmDeletion'],
        ['requestReopening', 'confirmReopening'],
      ]);
      for (const step of steps) await call(anyMask().client.post(...STEPS[step](code)));
    },
    async invest() {
      const added = await call(
        insider.post('/investments', {
          name: 'Air',
          profit: 1,
          principal: 9000,
          date: '01-07-2027',
          expirationDate: '01-07-2028',
        }),
      );
      await call(
        insider.post(`/investments/${added?.id ?? 1}/result`, { outcome: 'PROFIT', amount: 9000, date: '20-07-2027' }),
      );
    },
    distribute: () => call(insider.post('/distributions', { startMonth: '2027-05', endMonth: '2027-07' })),
    recover: () => call(anyMask().client.post('/loans/LN1-000001/recovery')),
    enter: () =>
      call(
        insider.post('/corrections/entries', {
          debit: 'expenses',
          credit: 'bank',
          amount: 500,
          date: '10-08-2027',
          reason: 'Air',
        }),
      ),
    reverse: async () =>
      call(
        insider.post('/corrections/reversals', {
          reference: random.pick(await listOf('/books/entries', '')).reference,
          reason: 'Air',
        }),
      ),

    /** Approves all that waits, as each user in turn. */
    async approveAll() {
      const APPROVED = { status: 'APPROVED' };
      const calls: [string, unknown][] = [];
      for (const path of ['/proposals', '/batches', '/corrections']) {
        for (const { id } of await listOf(path)) calls.push([`${path}/${id}/status`, APPROVED]);
      }
      for (const { id } of (await call(insider.get('/users/verified/false'))) ?? [])
        calls.push(['/auth/verify/bulk', { userIds: [id] }]);
      const lists = [
        ['contribution', '/contributions'],
        ['repayment', '/loanrepayments'],
        ['loan', '/loans'],
        ['withdrawal', '/withdrawals'],
        ...[...wallets.values()].map((id) => ['transaction', `/wallets/${id}/transactions`] as const),
      ] as const;
      for (const [kind, path] of lists)
        for (const record of await listOf(path)) calls.push(decisionOf(kind, record, 'APPROVED'));
      for (const each of calls) for (const { client } of masks) await call(client.post(...each));
    },
  };
  return { tricks, replies };
}
