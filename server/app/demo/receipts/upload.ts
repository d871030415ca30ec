import { monthOf, type Month } from '../../../../src/domain/days';
import type { Kobo } from '../../../../src/domain/money';
import { fileUrl } from '../../../people/files/attach';
import { storeFile } from '../../../workflows/files/store';
import type { Person } from '../cast';
import type { Society } from '../story';
import { receiptAsPicture } from './receipt';

/** The URL of a receipt for a transfer made today, which the payer has just uploaded. */
export async function uploadReceipt(
  society: Society,
  payer: Person,
  amount: Kobo,
  { month, print = receiptAsPicture }: { month?: Month; print?: typeof receiptAsPicture } = {},
): Promise<string | null> {
  const scope = await society.look();
  const membershipCode = await society.codeOf(payer.username);
  const receipt = print({ payer, membershipCode, amount, month: month ?? monthOf(scope.today), paidOn: scope.today });
  return fileUrl(scope, await storeFile(society.runtime, await society.userIdOf(payer.username), receipt));
}
