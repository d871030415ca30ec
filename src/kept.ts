import { clear, createStore, del, entries, set } from 'idb-keyval';
import type { Kept } from './domain/kept';

/** How long the page waits for storage before it goes on without. */
const PATIENCE = 2000;

const attempt = (work: () => Promise<unknown>): Promise<void> =>
  new Promise((goOn) => {
    setTimeout(goOn, PATIENCE);
    new Promise((done) => done(work())).then(
      () => goOn(),
      () => goOn(),
    );
  });

/** In IndexedDB, which can hold a proof's file. Each name starts with its user's id. */
export function browserKept(userId: () => string | null): Kept {
  const store = createStore('amana', 'kept');
  let memory = new Map<string, unknown>();
  let changes = 0;
  const own = (name: string): string => `${userId()}/${name}`;
  const under = (start: string): string[] => [...memory.keys()].filter((name) => name.startsWith(own(start)));

  function change(work: () => Promise<void>): Promise<void> {
    changes += 1;
    return attempt(work);
  }

  async function read(): Promise<void> {
    const before = changes;
    const stored = await entries<string, unknown>(store);
    if (changes !== before) return read();
    memory = new Map(stored);
  }

  return {
    get: (name) => memory.get(own(name)),
    names: (start) => under(start).map((name) => name.slice(own('').length)),
    set(name, value) {
      memory.set(own(name), value);
      return change(() => set(own(name), value, store));
    },
    remove(start) {
      for (const name of under(start)) memory.delete(name);
      void change(() => del(IDBKeyRange.bound(own(start), own(`${start}\uffff`)) as never, store));
    },
    clear() {
      memory.clear();
      void change(() => clear(store));
    },
    refresh: () => attempt(read),
  };
}
