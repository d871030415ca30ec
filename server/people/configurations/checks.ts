import type { Configuration } from '../../../src/domain/configuration';
import { formatMoney } from '../../../src/domain/money';
import type { Fault } from '../../platform/base/refusal';
import type { Scope } from '../../platform/write/scope';
import { futureCodeInUse, prefixProblem } from '../cooperatives/prefix';

const MOST_MONTHS = 120;

const fault = (path: string, message: string | false | undefined): Fault[] => (message ? [{ path, message }] : []);

// Limits and splits are worked out in hundredths of a percent.
const hundredths = (percent: number): number => Math.round(percent * 100);

/** Checks of the numbers in one group of settings. `what` names the field in the message. */
const checksOn = <Group>(group: Group) => ({
  count(field: keyof Group & string, what: string, least: number, most: number): Fault[] {
    const value = Number(group[field]);
    const isValid = Number.isInteger(value) && value >= least && value <= most;
    return fault(field, !isValid && `${what} must be a whole number from ${least} to ${most}.`);
  },
  percent(field: keyof Group & string, what: string, most: number): Fault[] {
    const value = Number(group[field]);
    const isValid = value >= 0 && value <= most && hundredths(value) / 100 === value;
    const range = `from 0% to ${most.toLocaleString('en-US')}%`;
    return fault(field, !isValid && `${what} must be ${range}, with at most two decimals.`);
  },
});

function loanFaults({ loanPolicy }: Configuration): Fault[] {
  const check = checksOn(loanPolicy);
  return [
    ...check.count('tenorOfLoan', 'The tenor in months', 1, MOST_MONTHS),
    ...check.count('eligibleContributionPeriod', 'The months of contributions before a loan', 0, MOST_MONTHS),
    ...check.percent('maxPercentSavingsLoanable', 'The maximum loanable', 10_000),
    ...check.percent('fromPercentSavingsRequiresGuarantor', 'The point above which a loan needs guarantors', 10_000),
    ...check.count('noOfGuarantorRequired', 'The number of guarantors', 0, 10),
    ...fault('repaymentOptions', loanPolicy.repaymentOptions.length === 0 && 'Choose at least one repayment option.'),
  ];
}

async function codeFaults({ db, cooperative }: Scope, { membershipConfig }: Configuration): Promise<Fault[]> {
  const { membershipCodePrefix: prefix, lengthOfDigitsAfterPrefix: digits } = membershipConfig;
  const current = cooperative.configuration.membershipConfig;
  const isSamePrefix = prefix === current.membershipCodePrefix;
  if (isSamePrefix && digits === current.lengthOfDigitsAfterPrefix) return [];

  const faults = [
    ...fault('membershipCodePrefix', await prefixProblem(db, prefix, cooperative.id)),
    ...checksOn(membershipConfig).count('lengthOfDigitsAfterPrefix', 'The number of digits after the prefix', 1, 10),
  ];
  if (faults.length > 0) return faults;
  const taken = await futureCodeInUse(db, cooperative.id, prefix, digits);
  return fault(
    isSamePrefix ? 'lengthOfDigitsAfterPrefix' : 'membershipCodePrefix',
    taken && `A new member would one day get the code ${taken}, which a member already has.`,
  );
}

function contributionFaults({ contributionConfig: config }: Configuration): Fault[] {
  const check = checksOn(config);
  const shares = [
    ...check.percent('percentOfSavings', 'The share to savings', 100),
    ...check.percent('percentageOfInvestment', 'The share to investment', 100),
  ];
  const total = (hundredths(config.percentOfSavings) + hundredths(config.percentageOfInvestment)) / 100;
  const wrongTotal = total !== 100 && `The shares to savings and investment add up to ${total}%, and must make 100%.`;
  return [
    ...(shares.length > 0 ? shares : fault('percentageOfInvestment', wrongTotal)),
    ...check.count('noOfContributionBeforeInvestment', 'The number of contributions before investment', 0, MOST_MONTHS),
  ];
}

const mandateFaults = ({ mandateConfig: { minimumMandate, maximumMandate } }: Configuration): Fault[] => [
  ...fault('minimumMandate', minimumMandate === 0 && 'The minimum mandate must be greater than zero.'),
  ...fault(
    'minimumMandate',
    minimumMandate > maximumMandate &&
      `The minimum mandate cannot be above the maximum, ${formatMoney(maximumMandate)}.`,
  ),
];

function withdrawalFaults({ withdrawalPolicy }: Configuration): Fault[] {
  const check = checksOn(withdrawalPolicy);
  return check.count('eligibleContributionPeriod', 'The months of contributions before a withdrawal', 0, MOST_MONTHS);
}

/** Everything in a configuration that cannot work, each with the dotted path of its field. */
export async function faultsOf(scope: Scope, wanted: Configuration): Promise<Fault[]> {
  const byGroup: Partial<Record<keyof Configuration, Fault[]>> = {
    loanPolicy: loanFaults(wanted),
    membershipConfig: await codeFaults(scope, wanted),
    contributionConfig: contributionFaults(wanted),
    mandateConfig: mandateFaults(wanted),
    withdrawalPolicy: withdrawalFaults(wanted),
  };
  return Object.entries(byGroup).flatMap(([group, faults]) =>
    faults.map(({ path, message }) => ({ path: `${group}.${path}`, message })),
  );
}
