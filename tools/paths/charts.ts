import { chartsOf, discoverMachines, discoverModels } from '../harness/discover';
import type { Model } from '../harness/model';

export interface Chart {
  name: string;
  model: Model;
  declared: string[];
}

/** The product's own workflows, each with what it is for. The other charts are the kit and the frame around them. */
export const WORKFLOWS: Record<string, string> = {
  session: 'Restoring, starting and ending a sign-in, and switching between profiles.',
  connection: 'Whether the server can be reached, and what is read again once it can.',
  lostWrite: 'What became of a write whose reply never came, after a reload or Check Later.',
  signIn: 'The password and then, for a user who has a second factor, a code.',
  navigation: 'Which page opens, for whom, and what Back does.',
  loanDecision: 'An officer approves or declines a loan.',
  withdrawalDecision: 'An officer approves or declines a withdrawal.',
  loanChange: 'A borrower or an officer asks for a change to a running loan, having seen it before and after.',
  memberLifecycle:
    'Suspension, closure, a debt that outlasts it, reopening and a death. The screen and the server both ask this chart.',
  contributionWizard: 'A member pays one or many months at once.',
  bulkUpload: 'An officer chooses a type, sends a sheet, then corrects and submits its rows.',
  statementUpload: 'An officer sends a bank statement, answers any question about it, and adds its lines.',
  bankMatching: 'An officer works through the lines of a statement that no sure match explains.',
  payoutLifecycle: 'Approved money on its way to the member. The screen and the server both ask this chart.',
  desk: 'An officer goes through everything that awaits them, one key at a time.',
};

/** A mistake in the command, which is shown without a stack. */
export class Misuse extends Error {}

export function oneOf<Name extends string>(kind: string, given: string, valid: readonly Name[]): Name {
  const found = valid.find((name) => name === given);
  if (!found) throw new Misuse([`There is no ${kind} "${given}". Choose one of:`, ...valid].join('\n  '));
  return found;
}

/** The workflows first, and then the rest by name. */
export async function loadCharts(): Promise<Chart[]> {
  const [declaredBy, models] = [chartsOf(await discoverMachines()), await discoverModels()];
  return [...new Set([...Object.keys(WORKFLOWS), ...[...declaredBy.keys()].sort()])].map((name) => {
    const model = models.find(({ machine }) => machine.id === name);
    if (!model) throw new Misuse(`The chart "${name}" has no model. docs/model-tests.md says how to add one.`);
    return { name, model, declared: declaredBy.get(name) ?? [] };
  });
}
