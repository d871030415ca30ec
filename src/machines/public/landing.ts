import type { CooperativeProfile } from '../../contract/cooperatives';
import { resource } from '../kit/resource';

/** The landing page works without the cooperative's profile, so a failure to load it is not shown. */
export const landing = resource<CooperativeProfile | null>({
  load: ({ env }, signal) => env.api.cooperatives.profile(signal),
  failure: "Could not load the cooperative's details.",
});
