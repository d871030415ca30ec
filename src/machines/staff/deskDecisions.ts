// Which decision each of the desk's items takes. They are the charts that the lists use.
import { changeDecision } from '../loanChanges/decision';
import type { ActorRefFrom } from 'xstate';
import type { BankLine } from '../../contract/bank';
import type { DeskItem, Payment } from '../../contract/desk';
import { VERB, type Verdict } from '../../domain/statuses';
import type { Env, Opened } from '../env';
import { decision, type Case } from '../kit/decision';
import { batchDecision } from './batches';
import { correctionDecision } from './corrections';
import { loanDecision } from './loanDecision';
import { proposalDecision } from './secondOfficer';
import { transactionDecision } from './wallets';
import { withdrawalDecision } from './withdrawals';

/** Approving links the payment to its line only where that is beyond doubt. */
export const sureLineOf = ({ line }: Payment): BankLine | undefined => (line?.suggestion?.sure ? line : undefined);

export const paymentDecision = decision<Payment>({
  // The desk lists only what its officer may decide.
  allows: () => true,
  isLocked: (payment) => sureLineOf(payment)?.inLockedMonth === true,
  send(env, { request, verdict, comment, bookLate, key }) {
    const references = request.parts.map(({ reference }) => reference);
    return env.api.desk.decidePayment(
      { references, status: verdict, comment, bookLate, lineId: sureLineOf(request)?.id },
      key,
    );
  },
  reread: async ({ api }, { parts }, signal) =>
    (await api.desk.get(signal)).items.find(({ id }) => id === parts[0]?.reference)?.payment,
  success: (verdict) => `Payment ${verdict.toLowerCase()}.`,
  failure: (verdict) => `Failed to ${VERB[verdict]} the payment.`,
});

/** By the item's field that holds its record. */
export const DECISIONS = {
  payment: paymentDecision,
  loan: loanDecision,
  loanChange: changeDecision,
  withdrawal: withdrawalDecision,
  transaction: transactionDecision,
  batch: batchDecision,
  correction: correctionDecision,
  proposal: proposalDecision,
};

type Name = keyof typeof DECISIONS;
export type OpenDecisions = { [Each in Name]?: ActorRefFrom<(typeof DECISIONS)[Each]> };

/** Nothing for an item that is decided on its own page, or that cannot have this verdict. */
export function decisionOn(
  env: Env,
  item: DeskItem | undefined,
  verdict: Verdict,
): { name: Name; input: Opened<Case<never>> } | undefined {
  const name = (Object.keys(DECISIONS) as Name[]).find((each) => item?.[each]);
  const input = { env, subject: { request: (name && item?.[name]) as never, verdict } };
  return name && DECISIONS[name].isOffered(input) ? { name, input } : undefined;
}

/** One key approves a payment that is all on screen and has nothing odd about it. Anything else is confirmed. */
export const needsNoConfirming = ({ payment }: DeskItem): boolean =>
  payment !== undefined && payment.sameProofAs.length === 0 && !sureLineOf(payment)?.inLockedMonth;
