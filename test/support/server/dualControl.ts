import { expect } from 'vitest';
import { ok, type Client, type Reply } from './client';
import { DEFAULTERS, type Treasury } from './treasury';

export const MULE = { bankName: 'Zenith Bank', accountNumber: '2209876543', accountName: 'Sani Ventures' };

/** Adds the calls of dual control. The admin is the one who asks, and the superadmin is the second officer. */
export function controlOf(app: Treasury) {
  const decideProposal = ({ proposalId }, status = 'APPROVED', by: Client = app.superadmin, comment?: string) =>
    by.post(`/proposals/${proposalId}/status`, { status, comment });

  /** The call must be deferred, and change no table but those that record its proposal. */
  async function defers(call: () => Promise<Reply>) {
    const others = async () => {
      const { proposals, counters, tallies, audit_records, notifications, idempotency_keys, ...rest } =
        await app.snapshot();
      expect([proposals, counters, tallies, audit_records, notifications, idempotency_keys]).not.toContain(undefined);
      return rest;
    };
    const before = await others();
    const { status, data, message } = await call();
    expect({ status, message }).toEqual({
      status: 202,
      message: `Nothing has changed yet. This waits for a second officer, as ${data?.reference}.`,
    });
    expect(await others()).toEqual(before);
    return data;
  }

  return {
    ...app,
    decideProposal,
    defers,
    turnOn: (more: object = {}) => app.reconfigure({ ...DEFAULTERS, dualControl: true, ...more }),
    /** Asked for by the admin, who may not approve it, and then approved by the superadmin. */
    async seconded(call: () => Promise<Reply>) {
      const proposal = await defers(call);
      await app.refuses(403, 'You asked for this, so another officer must decide it.', () =>
        decideProposal(proposal, 'APPROVED', app.admin),
      );
      const shown = (await ok(app.superadmin.get(`/awaiting/pagination?search=${proposal.reference}`))).data[0];
      await ok(decideProposal(proposal));
      return shown.proposal;
    },
    async set(change: object, by: Client = app.admin) {
      const [settings] = await ok(by.get('/configurations'));
      return by.put(`/configurations/${settings.id}`, { ...settings, ...change });
    },
    /** A member with savings, who is also an admin. */
    async addMemberAdmin() {
      const holder = await app.addHolder();
      await ok(app.superadmin.post('/users/roles', { userIds: [holder.id], roleIds: ['admin'] }));
      return holder;
    },
    /** Sets a member's password through a link, and signs in as them. */
    async takeOver(username: string, { link }: { link: string }) {
      const password = 'taken over now';
      const reset = { uniqueParameter: username, verificationCode: link.split('/').at(-1), newPassword: password };
      await ok(app.visitor.post('/auth/password/reset', reset));
      return app.withToken((await ok(app.visitor.post('/auth/login', { uniqueParameter: username, password }))).token);
    },
    bellOf: async (reader: Client, code = '') =>
      (await ok(reader.get(`/notifications/pagination?per_page=100&membershipCode=${code}`))).data.map(
        ({ title, body }) => `${title}: ${body}`,
      ),
  };
}
