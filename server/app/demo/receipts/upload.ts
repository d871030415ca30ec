import { monthOf, type Month } from '../../../../src/domain/days';
import type { Kobo } from '../../../../src/domain/money';
import { fileUrl } from '../../../people/files/attach';
import { storeFile } from '../../../workflows/files/store';
import type { Person } from '../cast';
import type { Society } from '../story';
import { toPng } from './png';
import { layOutReceipt } from './receipt';

/** The URL of a file that this person has just uploaded. */
export const upload = async (society: Society, person: Person, content: Buffer): Promise<string | null> =>
  fileUrl(await society.readScope(), await storeFile(society.runtime, await society.userIdOf(person), content));

/** The URL of a receipt for a transfer made today, which the payer has just uploaded. */
export async function uploadReceipt(
  society: Society,
  payer: Person,
  amount: Kobo,
  { month, print = toPng }: { month?: Month; print?: typeof toPng } = {},
): Promise<string | null> {
  const scope = await society.readScope();
  const membershipCode = await society.codeOf(payer);
  const paidOn = scope.today;
  const receipt = layOutReceipt({ payer, membershipCode, amount, month: month ?? monthOf(paidOn), paidOn });
  return upload(society, payer, print(receipt));
}
