// A month of transfers whose truth is known: with namesakes, equal amounts, relatives who pay, and claims never paid.
import { seededRandom } from '../../../server/app/demo/random';

// Of 600 members drawn from these, more than a quarter have an exact namesake.
const GIVEN =
  'Adéọlá Aisha Amina Aminu Bọ́lá Chidi Chinedu Emeka Fatima Funmilayo Hauwa Ibrahim Ifeoma Kehinde Musa Ngozi Nnamdi Olúṣẹ́gun Sadiq Taiwo Uche Yusuf Zainab Halima Tunde Kemi Obinna Rukayat Sani Temitope'.split(
    ' ',
  );
const FAMILY =
  'Abubakar Adeyemi Àjàyí Bello Ɗanjuma Ekanem Etim Eze Garba Ibe Idris Jibril Lawal Mohammed Nwosu Obi Ogunleye Okafor Okeke Olawale Onyeka Salami Sanusi Shehu Udo Umar Usman Yakubu Balogun Fashola Igwe Kalu Odunsi Waziri Akpan Tijani Babatunde Chukwu Dada Gambo Afolabi Amadi Bassey Daura Effiong Falana Haruna Ikenna Jimoh Kano Maduka Nwachukwu Ojo Oyelaran Rabiu Soyinka Tanko Uzor Wada Zubairu'.split(
    ' ',
  );

const plain = (name: string) => name.normalize('NFD').replace(/\p{M}/gu, '').replace('Ɗ', 'D').toUpperCase();

export function monthOfTransfers(count: number, seed: string) {
  const random = seededRandom(seed);
  const people = Array.from({ length: count }, (_, at) => ({
    id: at + 1,
    code: `COOP${String(at + 1).padStart(4, '0')}`,
    firstName: random.pick(GIVEN),
    lastName: random.pick(FAMILY),
    mandate: random.pick([5000, 10_000, 10_000, 15_000, 20_000, 25_000, 50_000]),
  }));
  const dayOf = (date: number) => `2027-05-${String(date).padStart(2, '0')}`;
  const [claims, lines] = [[], []];
  // A quarter of the members pay by transfer.
  for (const person of people.filter(({ id }) => id % 4 === 0)) {
    const [first, last] = [plain(person.firstName), plain(person.lastName)];
    const [date, amount, fate] = [
      random.between(1, 27),
      person.mandate * random.pick([1, 1, 1, 2]),
      random.between(1, 20),
    ];
    const relative = `${plain(random.pick(GIVEN.filter((name) => name !== person.firstName)))} ${last}`;
    const named = [
      `NIP TFR FROM ${last} ${first}`,
      `TRF//FRM ${first} OLUWASEUN ${last} TO AMANA COOPERATIVE`,
      `NIP/ZENITH/${last}, ${first.slice(0, 5)}/may savings`,
      `Transfer from ${person.firstName} ${person.lastName}|OPay|80312345${person.id}|thrift`,
      `MOB/UTO/${first[0]}. ${last}/contribution/99${person.id}`,
      `NIP/GTB/${relative}/${person.code.replace('COOP', 'coop ')}`,
    ];
    const reference = `CTB1-${person.id}`;
    if (fate !== 1) claims.push({ reference, memberId: person.id, amount, day: dayOf(date + random.between(0, 1)) });
    if (fate === 2) continue;
    const narration = fate === 3 ? `NIP TFR FROM ${relative}` : fate === 4 ? 'CASH DEPOSIT' : random.pick(named);
    lines.push({
      id: person.id,
      day: dayOf(date),
      narration,
      amount,
      truth: fate === 1 ? null : reference,
      isNamed: fate > 4,
    });
  }
  return { people, claims, lines };
}
