// What has been entered in a money form, kept on the device until it is sent or discarded.
import { findWrite } from '../../domain/journal';
import { DRAFTS, keep, recall } from '../../domain/kept';
import { signedIn, type Env, type Opened } from '../env';

export interface Draft<Entered> {
  /** The idempotency key, so that a draft sent from two tabs, or twice, is recorded once. */
  key: string;
  entered: Entered;
  /** `url` is set once a file is uploaded. A file that the device could not store is null. */
  files: { file: File | null; url?: string }[];
}

export interface Drafts<Subject, Entered> {
  recall(opened: Opened<Subject>): Draft<Entered> | undefined;
  keep(opened: Opened<Subject>, draft: Draft<Entered>): void;
  drop(opened: Opened<Subject>): void;
  /** The subject of a draft that was left on the open page, unless it has been sent and awaits its answer. */
  leftOn(env: Env): { subject: Subject } | undefined;
}

interface Stored extends Omit<Draft<unknown>, 'files'> {
  subject: unknown;
  page: string | undefined;
  files: { id: string; url?: string }[];
}

function ownFolder(env: Env): string {
  const { area, member } = signedIn(env);
  return `${DRAFTS}${area}/${area === 'member' ? member?.membershipCode : ''}/`;
}

/** A draft's name ends in a slash. Its files lie beneath it, so that typing does not store them again. */
const storedUnder = ({ kept }: Env, folder: string): Stored[] =>
  kept.names(folder).flatMap((name) => recall<Stored>(kept, name) ?? []);

const idOf = ({ name, size, lastModified }: File): string => `${[name, size, lastModified].join()};`;

/** One form's drafts. `about` tells them apart, as by member or by wallet. */
export function drafts<Subject, Entered = object>(
  form: string,
  about: (subject: Subject) => string | number = () => '',
): Drafts<Subject, Entered> {
  const nameOf = ({ env, subject }: Opened<Subject>): string => `${ownFolder(env)}${form}/${about(subject)}/`;
  return {
    recall(opened) {
      const [{ kept }, name] = [opened.env, nameOf(opened)];
      const stored = recall<Stored>(kept, name);
      if (!stored) return undefined;
      const files = stored.files.map(({ id, url }) => ({
        file: (kept.get(name + id) as File | undefined) ?? null,
        url,
      }));
      return { key: stored.key, entered: stored.entered as Entered, files };
    },
    keep(opened, { key, entered, files }) {
      const [{ kept, page }, name] = [opened.env, nameOf(opened)];
      const listed = files.map(({ file, url }) => ({ id: file ? idOf(file) : '?', url }));
      const wanted = [name, ...listed.map(({ id }) => name + id)];
      for (const each of kept.names(name)) if (!wanted.includes(each)) kept.remove(each);
      for (const { file } of files) if (file && !kept.get(name + idOf(file))) void kept.set(name + idOf(file), file);
      void keep(kept, name, { key, entered, files: listed, subject: opened.subject, page } satisfies Stored);
    },
    drop: (opened) => opened.env.kept.remove(nameOf(opened)),
    leftOn: (env) =>
      storedUnder(env, `${ownFolder(env)}${form}/`).find(
        ({ page, key }) => page === env.page && !findWrite(env.kept, key),
      ) as { subject: Subject } | undefined,
  };
}

export const ofMember = ({ member }: { member: { membershipCode: string } }): string => member.membershipCode;

/** The page of this profile's draft that has this key, if there is one. */
export const pageOfDraft = (env: Env, key: string): string | undefined =>
  storedUnder(env, ownFolder(env)).find((stored) => stored.key === key)?.page;
