import type { Client } from './client';

/** Keeps a decision's comment only where there is one, and the server takes it. */
export async function commented(client: Client, decisions: { comment?: string | null }[]): Promise<object[]> {
  const takesComments = await client.has('decision-comments');
  return decisions.map(({ comment, ...decision }) => (comment && takesComments ? { ...decision, comment } : decision));
}
