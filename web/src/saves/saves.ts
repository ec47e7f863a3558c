import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { causeOf } from "../errors.ts";
import { applyChanges, isSame, type Changes, type DosFile, type Files } from "../files.ts";

/** Players' saves live under these names, so no release may change them. */
const DATABASE = "twoup";
const STORE = "files";

interface Schema extends DBSchema {
  [STORE]: { key: string; value: DosFile };
}

const WAY_OUT = "You can play on, and Saves > Export keeps everything.";

/**
 * Every file that the game has written or the player has added, in IndexedDB.
 *
 * A file is replaced only if it is still as this tab last saw it, so no tab overwrites another's.
 * What cannot be stored is kept in memory, and tried again with the next change.
 */
export class Saves {
  readonly #warn: (text: string) => void;
  #database?: Promise<IDBPDatabase<Schema>>;
  /** The stored files from which this tab's game has worked. */
  #seen: Files = new Map();
  readonly #unsaved: Changes = new Map();
  #lastJob: Promise<unknown> = Promise.resolve();

  constructor(warn: (text: string) => void) {
    this.#warn = warn;
  }

  /** The files for a game that is about to start. */
  load(): Promise<Files> {
    return this.#inTurn(async () => {
      const stored = await this.#read();
      const untouched = [...this.#unsaved.keys()].map((it) => [it, this.#seen.get(it)] as const);
      this.#seen = applyChanges(stored, new Map(untouched));
      return applyChanges(new Map(this.#seen), this.#unsaved);
    });
  }

  /** All that is stored now, with what this tab could not store. */
  all(): Promise<Files> {
    return this.#inTurn(async () => applyChanges(await this.#read(), this.#unsaved));
  }

  save(changes: Changes): Promise<void> {
    return this.#inTurn(async () => {
      for (const [path, file] of changes) this.#unsaved.set(path, file);
      if (changes.size === 0) return;
      try {
        const clashes = await this.#write();
        if (clashes.length > 0) {
          const names = clashes.join(", ");
          this.#warn(
            `Another tab has saved ${names}, so this tab's copy is not saved. ` +
              "Export this tab's from Saves, or reload to use the other's.",
          );
        }
      } catch (error) {
        this.#report(error);
      }
    });
  }

  /** Saves over whatever is stored, as the player has asked. No game may be running. */
  async replace(files: Files): Promise<void> {
    await this.#inTurn(() => {
      for (const path of files.keys()) this.#unsaved.delete(path);
      return Promise.resolve();
    });
    await this.load();
    await this.save(files);
  }

  #inTurn<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#lastJob.then(job);
    this.#lastJob = result.catch(() => undefined);
    return result;
  }

  #open(): Promise<IDBPDatabase<Schema>> {
    return (this.#database ??= openDB<Schema>(DATABASE, 1, {
      upgrade: (database) => void database.createObjectStore(STORE),
    }));
  }

  async #read(): Promise<Files> {
    try {
      const { store } = (await this.#open()).transaction(STORE);
      const files: Files = new Map();
      for await (const { key, value } of store) files.set(key, value);
      return files;
    } catch (error) {
      this.#report(error);
      return new Map(this.#seen);
    }
  }

  /** One transaction, so a renamed file is never lost. Returns the paths that another tab has. */
  async #write(): Promise<string[]> {
    const { store, done } = (await this.#open()).transaction(STORE, "readwrite");
    const written: Changes = new Map();
    const writeEach = async (): Promise<void> => {
      for (const [path, file] of this.#unsaved) {
        const stored = await store.get(path);
        if (!isSame(stored, this.#seen.get(path)) && !isSame(stored, file)) continue;
        await (file ? store.put(file, path) : store.delete(path));
        written.set(path, file);
      }
    };
    await Promise.all([writeEach(), done]);
    applyChanges(this.#seen, written);
    for (const path of written.keys()) this.#unsaved.delete(path);
    return [...this.#unsaved.keys()];
  }

  #report(error: unknown): void {
    // Browsers close an idle connection, so the next try opens a new one.
    this.#database = undefined;
    const isFull = error instanceof Error && error.name === "QuotaExceededError";
    const cause = isFull
      ? "This browser's storage is full"
      : `This browser refuses storage (${causeOf(error)})`;
    this.#warn(`${cause}, so changes last only until you close the page. ${WAY_OUT}`);
  }
}
