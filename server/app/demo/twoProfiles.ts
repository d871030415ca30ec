import { mustExist } from '../../../src/domain/mustExist';
import { foundCooperative } from '../../people/cooperatives/service';
import { findAccount } from '../../people/directory/actors';
import { addProfile } from '../../people/users/profiles';
import { write } from '../../platform/write/write';
import { at } from './calendar';
import { person } from './cast';
import { turnOnDualControl } from './dualControl';
import { shortHistory } from './shortHistory';
import type { Area } from './story';

const MEMBER = person('Yemisi Adewale', { username: 'twoprofiles' });

const SECOND = {
  name: 'Unity Traders Sample Cooperative',
  codePrefix: 'UNITY',
  superadmin: person('Bala Usman', { username: 'unity', emailAddress: 'unity@example.org' }),
};

/** A member who has lately joined a second cooperative too, as the command line would arrange it. */
export const twoProfiles: Area = ({ calendar }) => [
  ...shortHistory(calendar, MEMBER, 10),
  {
    at: at(calendar.daysAgo(10), 12),
    async run(society) {
      const { runtime, passwordHash } = society;
      const cooperativeId = await foundCooperative(runtime, { ...SECOND, passwordHash });
      const account = mustExist(await findAccount(runtime.database.reader, MEMBER.username));
      const member = await write(runtime, { actor: null, cooperativeId, action: 'members.addProfile' }, (scope) =>
        addProfile(scope, account),
      );
      await turnOnDualControl(society, member);
    },
  },
];
