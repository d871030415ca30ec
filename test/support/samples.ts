// The people and records that the client's tests share. Amounts are naira, as the server sends them.
import type { Contribution } from '../../src/contract/contributions';
import type { Mandate } from '../../src/contract/mandates';
import type { Member } from '../../src/contract/members';
import type { Page } from '../../src/contract/paging';
import type { User } from '../../src/contract/users';
import { ServerError } from '../../src/domain/failure';
import type { Viewer } from '../../src/machines/viewer';
import { NOW } from '../../tools/harness/world';

export const TOKEN_LIFE = 12 * 60 * 60 * 1000;

const tokenUntil = (time: number): string =>
  `header.${Buffer.from(JSON.stringify({ exp: time / 1000 })).toString('base64url')}.signature`;

export const TOKEN = tokenUntil(NOW.getTime() + TOKEN_LIFE);
export const EXPIRED_TOKEN = tokenUntil(NOW.getTime() - 1000);

/** How a browser reports a request that got no reply. */
export const OFFLINE = new TypeError('Failed to fetch');
export const UNREACHABLE = 'The server could not be reached. Check your connection and try again.';
export const refusal = (status: number, message = '', path?: string): ServerError =>
  new ServerError(status, message, path ? [{ path, message }] : []);

export const configuration = {
  mandateConfig: { minimumMandate: 5000, maximumMandate: 500_000, isMultiple: true },
  loanPolicy: {
    tenorOfLoan: 3,
    maxPercentSavingsLoanable: 200,
    fromPercentSavingsRequiresGuarantor: 100,
    noOfGuarantorRequired: 2,
    eligibleContributionPeriod: 6,
    repaymentOptions: ['MONTHLY', 'QUARTERLY'],
  },
  withdrawalPolicy: { eligibleContributionPeriod: 3, withdrawalNotMoreThanSavings: true },
  requireSecondOfficer: true,
  dualControl: false,
  requireSecondFactor: false,
};

export const aMandate = (change: object = {}): Mandate =>
  ({
    id: 31,
    membershipCode: 'COOP0001',
    name: 'Monthly savings',
    amount: 20_000,
    startDate: '2026-01-01',
    discontinuedDate: null,
    active: true,
    status: 'APPROVED',
    ...change,
  }) as Mandate;

export const aMember = (change: object = {}): Member =>
  ({
    id: 1,
    membershipCode: 'COOP0001',
    firstName: 'Ada',
    lastName: 'Okafor',
    emailAddress: 'ada@example.com',
    phoneNumber: '08031234567',
    imageUrl: null,
    joinDate: '2025-11-03',
    approvedMembership: true,
    suspended: false,
    closureStatus: null,
    closed: false,
    canInvest: true,
    hasOutstandingLoan: false,
    savingsBalance: 1_250_000.15,
    investmentBalance: 30_000,
    profitBalance: 0,
    clearedBalance: 1_280_000.15,
    unClearedBalance: 20_000,
    cooperative: { id: 1, name: 'Unity Cooperative', timeZone: 'Africa/Lagos', configuration },
    mandates: [aMandate()],
    ...change,
  }) as Member;

export const aContribution = (change: object = {}): Contribution =>
  ({
    id: 101,
    referenceNumber: 'CON-101',
    memberId: 1,
    membershipCode: 'COOP0001',
    member: { id: 1, membershipCode: 'COOP0001', firstName: 'Ada', lastName: 'Okafor' },
    contributionDate: '2026-03-01',
    amountContributed: 20_000,
    amountSaved: 10_000,
    amountInvested: 10_000,
    voluntaryAmount: 0,
    fundSavings: 0,
    shortfall: 0,
    refund: false,
    contributionStatus: 'PENDING',
    processingComment: null,
    imageUrl: null,
    evidenceOfPaymentImageUrl: '/v1/files/teller',
    evidenceType: 'image/png',
    createdAt: '2026-03-01T10:00:00Z',
    ...change,
  }) as Contribution;

const VIEWS = ['contributions', 'loans', 'loanrepays', 'withdraws', 'wallets', 'users', 'members'].map(
  (area) => `${area}:view`,
);
const SECRETARY = [...VIEWS, 'contributions:update', 'loanrepays:update', 'mandates:create', 'mandates:update'];
const GRANTS = {
  superadmin: ['*'],
  admin: [...SECRETARY, 'users:update', 'members:update', 'loans:update', 'withdraws:update', 'wallets:update'],
  secretary: SECRETARY,
  member: ['mandates:create'],
};

export const aRole = (name: keyof typeof GRANTS, granted: string[] = GRANTS[name]) => ({
  id: name,
  name,
  permissions: granted.map((grant) => ({ id: grant, name: grant, description: grant, enabled: true })),
});

export const aUser = (change: object = {}): User =>
  ({
    id: 7,
    username: 'ada',
    firstName: 'Ada',
    lastName: 'Okafor',
    emailAddress: 'ada@example.com',
    email: 'ada@example.com',
    phoneNumber: '08031234567',
    imageUrl: null,
    active: true,
    verified: true,
    createdAt: '2025-11-03T08:00:00Z',
    roles: [aRole('member')],
    permissions: [],
    members: [aMember()],
    configuration,
    ...change,
  }) as unknown as User;

const anOfficer = (id: number, firstName: string, role: keyof typeof GRANTS, members: Member[] = []): User =>
  aUser({ id, firstName, lastName: 'Bello', username: role, roles: [aRole(role)], members });

/** A member with two profiles. */
export const ada = aUser({ members: [aMember(), aMember({ id: 2, membershipCode: 'FARM0009' })] });
export const superadmin = anOfficer(1, 'Zainab', 'superadmin');
/** An officer who is also a member. */
export const admin = anOfficer(2, 'Musa', 'admin', [aMember({ id: 5, membershipCode: 'COOP0005', firstName: 'Musa' })]);
export const secretary = anOfficer(3, 'Ngozi', 'secretary');

export const officerWith = (...permissions: string[]): User =>
  ({ ...secretary, roles: [aRole('secretary', permissions)] }) as unknown as User;

export const inPortal = (user: User, profile = 0): Viewer => ({
  user,
  member: user.members[profile] ?? null,
  area: 'member',
});
export const inOffice = (user: User): Viewer => ({ user, member: user.members[0] ?? null, area: 'staff' });

/** What the browser holds for someone who has signed in. */
export const storedFor = (user: User) => ({ authToken: TOKEN, userId: String(user.id) });

export const pageOf = <Row>(data: Row[], change: Partial<Page<Row>> = {}): Page<Row> => ({
  data,
  current_page: 1,
  last_page: 1,
  per_page: 10,
  total: data.length,
  ...change,
});

export const aFile = (name: string, type = 'image/png'): File => new File([name], name, { type });
