import { describe, expect, it } from 'vitest';
import { aContribution, ada, admin, aFile, aMember } from '../../support/samples';
import { openApp } from './openApp';

async function onContributions(user: typeof ada) {
  const app = await openApp(user, 'dashboard');
  await app.send({ type: 'navigate', route: { page: 'contributions' } });
  return app;
}

describe('Back, with a dialog open', () => {
  it('asks before a filled wizard is discarded, and keeps the page and its place in history', async () => {
    const app = await onContributions(ada);
    const wizard = await app.openDialog('wizard', { member: aMember() });
    wizard.send({ type: 'proof.choose', file: aFile('teller.png') });
    const { drafts } = wizard.getSnapshot().context;
    await app.back();
    expect(app.actor.getSnapshot().value.writes).toBe('askingToDiscard');
    await app.back();
    expect(app.actor.getSnapshot().value.writes).toBe('free');
    expect(wizard.getSnapshot()).toMatchObject({ value: { editing: 'filling' }, context: { drafts } });
    expect(app.world.ports.history.entries).toEqual([{ page: 'dashboard' }, { page: 'contributions' }]);
  });

  it('cancels a confirmation, then closes the decision, then leaves the page', async () => {
    const app = await onContributions(admin);
    const decision = await app.openDialog('decision', { request: [aContribution()] });
    decision.send({ type: 'approve' });
    expect(decision.getSnapshot().value).toEqual({ approving: 'editing' });
    await app.back();
    expect(decision.getSnapshot().value).toBe('reviewing');
    await app.back();
    expect([decision.getSnapshot().value, app.pageName()]).toEqual(['closed', 'contributions']);
    await app.back();
    expect(app.pageName()).toBe('dashboard');
  });
});
