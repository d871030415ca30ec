import type { Client } from './client';

/** Keeps each request's `expectedTotal` only where the server checks it. */
export async function confirmed(client: Client, requests: { expectedTotal?: number | null }[]): Promise<object[]> {
  if (await client.has('confirmed-totals')) return requests;
  return requests.map((request) => ({ ...request, expectedTotal: undefined }));
}
