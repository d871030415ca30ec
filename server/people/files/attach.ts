import { refuseField } from '../../platform/base/refusal';
import { distinct, inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';

export const fileUrl = ({ origin }: Pick<Scope, 'origin'>, id: string | null): string | null =>
  id && `${origin}/v1/files/${id}`;

// Only the id counts, so an address made before the server's name changed still works.
const idIn = (url: string): string => /\/v1\/files\/([\w-]+)$/.exec(url)?.[1] ?? '';

type OwnFile = { id: string; contentType: string };

/** Marks the caller's uploads among `urls` as in use, so they are kept. Returns a look-up that refuses other files. */
export async function attachFiles(
  scope: WriteScope,
  urls: readonly string[],
): Promise<(url: string, field: string) => OwnFile> {
  const own = await inChunks(distinct(urls.map(idIn)), (ids) =>
    scope.db
      .updateTable('files')
      .set({ attached: 1 })
      .where('id', 'in', ids)
      .where('uploadedBy', '=', scope.actor?.id ?? 0)
      .returning(['id', 'contentType'])
      .execute(),
  );
  const byId = new Map(own.map((file) => [file.id, file]));
  return (url, field) => {
    const file = byId.get(idIn(url));
    if (!file) throw refuseField(422, field, 'That file is not one of your uploads. Please upload it again.');
    return file;
  };
}

/** Returns the id of the picture to save. A `url` of `undefined` keeps the current picture, and null removes it. */
export async function attachPicture(
  scope: WriteScope,
  url: string | null | undefined,
  current: string | null,
  field = 'imageUrl',
): Promise<string | null> {
  if (url === undefined || (url !== null && idIn(url) === current)) return current;
  if (current) await scope.db.updateTable('files').set({ attached: 0 }).where('id', '=', current).execute();
  if (url === null) return null;
  const file = (await attachFiles(scope, [url]))(url, field);
  if (!file.contentType.startsWith('image/'))
    throw refuseField(422, field, `A ${field === 'imageUrl' ? 'profile ' : ''}picture cannot be a PDF.`);
  return file.id;
}
