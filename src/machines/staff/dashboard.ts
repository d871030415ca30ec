import type { DeskSummary } from '../../contract/desk';
import type { Permission } from '../../domain/permissions';
import { holds, signedIn, type Env } from '../env';
import { banner, type Banner } from '../kit/banner';
import { resource } from '../kit/resource';
import { screen } from '../kit/screen';
import * as overview from './overview';

/** Counts the pending requests of one kind, and opens their page with only those in view. */
const queue = (page: 'contributions' | 'repayments', noun: string, permission: Permission): Banner =>
  banner({
    wanted: (env) => holds(env, permission),
    view: { type: 'navigate', route: { page, params: { status: 'PENDING' } } },
    count: (env, signal) => env.api[page].countPending(signal),
    message: (count) => `You have ${count} ${noun} that require your attention.`,
  });

export const BANNERS = {
  repayments: queue('repayments', 'loan repayment(s)', 'loanrepays:view'),
  contributions: queue('contributions', 'contribution(s)', 'contributions:view'),
};

export const dashboardBanners = screen({ parts: BANNERS });

export const deskSummary = resource<DeskSummary | null>({
  load: ({ env }, signal) => env.api.desk.summary(signal),
  failure: 'Could not load your desk.',
});

export const shouldTurnOnDualControl = (env: Env): boolean =>
  holds(env, 'configurations:update') && !signedIn(env).user.configuration.dualControl;

export const staffDashboard = screen({ parts: { banners: dashboardBanners, deskSummary, ...overview } });
