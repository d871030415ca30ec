import type { Api } from '../api/api';
import type { ConfigurationReply } from '../contract/cooperatives';
import type { Member } from '../contract/members';
import type { User } from '../contract/users';
import { standingOf, type Standing } from '../domain/members';
import { findPage, PAGES, type Area, type PageEntry, type PageName } from '../domain/pages';
import { canAsOfficer, isStaff } from '../domain/permissions';

/** Who is signed in, and as what. */
export interface Viewer {
  /** `keptAt` is set where the server could not be reached, and says when this device last heard from it. */
  user: User & { keptAt?: string };
  /** The active member profile. */
  member: Member | null;
  area: Exclude<Area, 'public'>;
}

/** Uses the wanted profile and area if the user has them. Otherwise: the first profile, and for staff the back office. */
export function viewerOf(user: User, wanted: { membershipCode?: string | null; area?: string | null } = {}): Viewer {
  const member = user.members.find((each) => each.membershipCode === wanted.membershipCode) ?? user.members[0] ?? null;
  const inPortal = !isStaff(user) || (wanted.area === 'member' && member !== null);
  return { user, member, area: inPortal ? 'member' : 'staff' };
}

export const areaOf = (viewer: Viewer | null): Area => viewer?.area ?? 'public';

export const isOfficerAndMember = ({ user }: Viewer): boolean => isStaff(user) && user.members.length > 0;

export const ownsProfile = ({ user }: Viewer, membershipCode: string): boolean =>
  user.members.some((member) => member.membershipCode === membershipCode);

/** The active profile's standing. It does not bear on an officer's work in the back office. */
export const portalStanding = (viewer: Viewer | null): Standing | undefined =>
  viewer?.area === 'member' && viewer.member ? standingOf(viewer.member) : undefined;

/** Whether the profile may act in the portal: it must be active, or in one of the `tolerated` standings. */
export function portalCanAct(viewer: Viewer | null, tolerated: readonly Standing[] = []): boolean {
  const standing = portalStanding(viewer);
  return standing === 'active' || (standing !== undefined && tolerated.includes(standing));
}

const permits = (viewer: Viewer | null, { permission }: PageEntry): boolean =>
  !permission || [permission].flat().some((each) => canAsOfficer(viewer?.user ?? null, each));

export const offersSecurity = ({ api }: { api: Api }): boolean => api.offers('account-security');

/** The server then refuses all of this officer's work. Their own membership is not affected. */
export const lacksRequiredFactor = (viewer: Viewer | null): boolean =>
  viewer?.area === 'staff' &&
  viewer.user.hasSecondFactor === false &&
  viewer.user.configuration.requireSecondFactor === true;

/** The pages about the user themselves, which stay open when the rest are closed. */
const isOwnPage = (page: string): boolean => page === 'profile' || page === 'security';

export type Access = 'open' | 'unknown' | 'forbidden' | 'suspended' | 'noProfile' | 'needsFactor';

export function accessTo(viewer: Viewer | null, page: string): Access {
  if (lacksRequiredFactor(viewer) && !isOwnPage(page)) return 'needsFactor';
  const entry = findPage(areaOf(viewer), page);
  if (!entry) return 'unknown';
  if (!permits(viewer, entry)) return 'forbidden';
  if (viewer?.area !== 'member') return 'open';
  if (!viewer.member) return 'noProfile';
  return viewer.member.suspended && !isOwnPage(page) ? 'suspended' : 'open';
}

export interface SidebarEntry {
  page: PageName;
  title: string;
  disabled: boolean;
  group: string | undefined;
}

/** Gives every entry the name of its group, since the one that heads it may be hidden from this viewer. */
function withGroups(entries: [PageName, PageEntry][]): [PageName, PageEntry][] {
  let heads: string | undefined;
  return entries.map(([page, entry]) => [page, { ...entry, heads: (heads = entry.heads ?? heads) }]);
}

/** In the portal, those of the active profile's own cooperative. */
const settingsOf = ({ area, member, user }: Viewer): ConfigurationReply | undefined =>
  (area === 'member' ? member?.cooperative?.configuration : undefined) ?? user.configuration;

export const sidebarOf = (viewer: Viewer, { api }: { api: Api }): SidebarEntry[] =>
  withGroups(Object.entries(PAGES[viewer.area]) as [PageName, PageEntry][])
    .filter(([, entry]) => !entry.unlisted && permits(viewer, entry) && (!entry.feature || api.offers(entry.feature)))
    .filter(([, { setting }]) => !setting || settingsOf(viewer)?.[setting])
    .map(([page, { title, heads }]) => ({ page, title, group: heads, disabled: accessTo(viewer, page) !== 'open' }));
