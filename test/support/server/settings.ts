import { ok, type Client } from './client';

export const settingsOf = async (officer: Client) => (await ok(officer.get('/configurations')))[0];

/** Sends the whole record back, as the form does, with new values at these dotted paths. */
export async function changeSettings(officer: Client, values: Record<string, unknown>) {
  const settings = await settingsOf(officer);
  for (const [path, value] of Object.entries(values)) {
    const steps = path.split('.');
    const last = steps.pop()!;
    steps.reduce((part, step) => part[step], settings)[last] = value;
  }
  return officer.put(`/configurations/${settings.id}`, settings);
}
