import { mustExist } from '../../../src/domain/mustExist';
import { remindOfSchedules } from '../../kinds/schedule/reminders';
import { foundCooperative, type Founding } from '../../people/cooperatives/service';
import { findAccount, findActor } from '../../people/directory/actors';
import { hashPassword } from '../../platform/base/passwords';
import type { Database } from '../../platform/db/database';
import { sendDueMail } from '../../platform/mail/outbox';
import { openScope, type Actor, type Runtime } from '../../platform/write/scope';
import { write } from '../../platform/write/write';
import { arrears } from './arrears';
import { bank, sampleStatement } from './bank';
import { books } from './books';
import { at, calendarAt, MONTHS_OF_HISTORY } from './calendar';
import { castSavers, SUPERADMIN, type Person } from './cast';
import { contributions } from './contributions';
import { creditCircle } from './creditCircle';
import { deaths } from './deaths';
import { goods } from './goods';
import { guarantorDebt } from './guarantorDebt';
import { investments } from './investments';
import { leavers } from './leavers';
import { loanChanges } from './loanChanges';
import { loanKinds } from './loanKinds';
import { loans } from './loans';
import { mandates } from './mandates';
import { movingIn } from './movingIn';
import { people } from './people';
import { profiles } from './profiles';
import { seededRandom } from './random';
import { schedules } from './schedules';
import { standings } from './standings';
import type { Area, Society } from './story';
import { twoProfiles } from './twoProfiles';
import { wallets } from './wallets';
import { withdrawals } from './withdrawals';

export const DEMO_PASSWORD = 'demo-password';

/** Each area has its own random series, so adding an area does not change the others' history. */
const AREAS: Record<string, Area> = {
  people,
  profiles,
  mandates,
  contributions,
  schedules,
  loans,
  withdrawals,
  wallets,
  investments,
  standings,
  twoProfiles,
  movingIn,
  arrears,
  creditCircle,
  loanKinds,
  loanChanges,
  guarantorDebt,
  goods,
  leavers,
  deaths,
  books,
  bank,
};

const COOPERATIVE: Omit<Founding, 'passwordHash'> = {
  name: 'Amana Sample Cooperative',
  codePrefix: 'COOP',
  superadmin: SUPERADMIN,
  profile: {
    contacts: {
      address: '1 Sample Close, Ilorin, Kwara State',
      phoneNumber: '08000000100',
      emailAddress: 'office@example.org',
    },
    paymentAccount: { bankName: 'Sample Bank', accountNumber: '0000000000', accountName: 'Amana Sample Cooperative' },
    testimonials: [
      {
        name: 'Ngozi Eze (sample)',
        text: 'I send my receipt from the shop, and I can see my balance move as soon as the office approves it.',
      },
      {
        name: 'Musa Ɗanjuma (sample)',
        text: 'A little leaves my salary each month, no interest touches it, and every kobo is accounted for.',
      },
    ],
  },
};

function societyOf(runtime: Runtime, cooperativeId: number, passwordHash: string): Society {
  const { reader } = runtime.database;
  const actors = new Map<string, Actor>();
  async function actorOf({ username }: Person): Promise<Actor> {
    let actor = actors.get(username);
    if (!actor) {
      const { id, tokenVersion } = mustExist(await findAccount(reader, username));
      actor = mustExist(await findActor(reader, id, tokenVersion));
      actors.set(username, actor);
    }
    return actor;
  }
  return {
    runtime,
    passwordHash,
    as: async (person, action, work) => write(runtime, { actor: await actorOf(person), cooperativeId, action }, work),
    readScope: () => openScope(runtime, { actor: null, cooperativeId }),
    userIdOf: async (person) => (await actorOf(person)).id,
    codeOf: async (person) => mustExist((await actorOf(person)).profiles[0]).code,
  };
}

/** Fills an empty database with a sample cooperative whose history ends the day before `now`. Gives a bank statement to upload. */
export async function seedDemo(database: Database, now: Date, seed = 'amana'): Promise<string> {
  const calendar = calendarAt(now);
  let time = at(calendar.day(-MONTHS_OF_HISTORY, 1), 8);
  const runtime: Runtime = { database, clock: { now: () => time }, publicUrl: '', mailQueued: () => undefined };
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  const society = societyOf(runtime, await foundCooperative(runtime, { ...COOPERATIVE, passwordHash }), passwordHash);

  const savers = castSavers(seededRandom(seed));
  const happenings = Object.entries(AREAS)
    .flatMap(([name, plan]) => plan({ calendar, savers, random: seededRandom(`${seed} ${name}`) }))
    .sort((a, b) => a.at.getTime() - b.at.getTime());
  for (const happening of happenings) {
    time = happening.at;
    await happening.run(society);
  }
  time = at(calendar.daysAgo(1), 23);
  await remindOfSchedules(runtime);
  // Discard the mail of the demo's history, which would bury the visitor's own in the mail folder.
  await sendDueMail(runtime, () => Promise.resolve());
  await database.writer.deleteFrom('outbox').where('sentAt', 'is', null).execute();
  // Mark old notifications as read, or the bell would show hundreds.
  const lastWeek = at(calendar.daysAgo(7), 0).toISOString();
  await database.writer.updateTable('notifications').set({ seen: 1 }).where('createdAt', '<', lastWeek).execute();
  return sampleStatement(await society.readScope());
}
