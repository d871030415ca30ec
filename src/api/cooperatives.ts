import type { CooperativeProfile } from '../contract/cooperatives';
import type { Client } from './client';

export interface CooperativesApi {
  /** Resolves to null where the server does not publish one. */
  profile(signal: AbortSignal): Promise<CooperativeProfile | null>;
}

export const cooperativesApi = (client: Client): CooperativesApi => ({
  profile: async (signal) =>
    (await client.has('cooperative-profile')) ? client.data('cooperatives/profile', { signal }) : null,
});
