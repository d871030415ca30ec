import { newInvestment } from '../../../src/contract/investments';
import { memberChange } from '../../../src/contract/members';
import { newUser } from '../../../src/contract/users';
import { addDays, toDayFirst } from '../../../src/domain/days';
import { mustExist } from '../../../src/domain/mustExist';
import { changeSettings } from '../../people/configurations/service';
import { findAccount, findActor } from '../../people/directory/actors';
import type { MemberRow } from '../../people/directory/members';
import { updateMember } from '../../people/users/memberProfile';
import { register } from '../../people/users/service';
import { writeOrPropose } from '../../platform/http/deferring';
import { openScope } from '../../platform/write/scope';
import { write } from '../../platform/write/write';
import { addInvestment } from '../../workflows/investments/service';
import { propose } from '../../workflows/proposals/propose';
import { person } from './cast';
import { sampleAccount } from './profiles';
import type { Society } from './story';

const TREASURER = person('Halima Garba', { username: 'unity.treasurer', emailAddress: 'treasurer@example.org' });

/** Gives the member's cooperative a second admin and dual control, and leaves two of that admin's proposals waiting. */
export async function turnOnDualControl({ runtime, passwordHash }: Society, member: MemberRow): Promise<void> {
  const { cooperativeId } = member;
  const server = { actor: null, cooperativeId };
  const details = newUser.omit({ password: true }).parse({ ...TREASURER, roleNames: ['admin'] });
  await write(runtime, { ...server, action: 'users.register' }, (scope) => register(scope, details, passwordHash));
  await write(runtime, { ...server, action: 'configurations.update' }, (scope) => {
    const { id, ...configuration } = scope.cooperative.configuration;
    return changeSettings(scope, id, { ...configuration, dualControl: true });
  });

  const { reader } = runtime.database;
  const { id, tokenVersion } = mustExist(await findAccount(reader, TREASURER.username));
  const treasurer = { actor: mustExist(await findActor(reader, id, tokenVersion)), cooperativeId };
  const ask = writeOrPropose(runtime, propose);

  const edit = memberChange.parse({ accountInfo: sampleAccount(member, 'Jaiz Bank', 900) });
  await ask(
    { ...treasurer, action: 'members.update' },
    { endpoint: 'PUT /members/:id', params: { id: member.id }, body: edit },
    (scope) => updateMember(scope, member.id, edit),
  );

  const { today } = await openScope(runtime, server);
  const dates = { date: toDayFirst(today), expirationDate: toDayFirst(addDays(today, 180)) };
  const body = newInvestment.parse({ name: 'Market stalls (sample)', profit: 45_000, ...dates });
  await ask({ ...treasurer, action: 'investments.create' }, { endpoint: 'POST /investments', body }, (scope) =>
    addInvestment(scope, body),
  );
}
