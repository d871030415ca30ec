import type { CooperativeProfile } from '../../contract/cooperatives';
import { resource } from '../kit/resource';

/** The page stands without it, so its failure is never shown. */
export const landing = resource<CooperativeProfile | null>({
  load: ({ env }, signal) => env.api.cooperatives.profile(signal),
  failure: "Could not load the cooperative's details.",
});
