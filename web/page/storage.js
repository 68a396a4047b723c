// What outlasts a reload: the history's steps, the files that they show, and lists of the user's
// code. All stay in this browser. An embedded page stores only the lists, and where storage is
// forbidden or full the page works without it.
import { isTopLevel } from './dom.js';
import { archive, decodeBase64 } from './files.js';

const WEEK = 7 * 24 * 60 * 60 * 1000;

/**
 * The file inside a single file that was saved with one.
 * @type {Data | undefined}
 */
export const archivedData = archive?.data && {
  id: 'archived',
  name: archive.data.name,
  blob: new Blob([decodeBase64(archive.data.base64)]),
};

/** A name that nothing else in this browser's storage has. */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** @param {string} visit */
const historyKey = (visit) => `infotrail-${visit}`;

/**
 * @param {string} visit
 * @param {SavedHistory} saved
 */
export function saveHistory(visit, saved) {
  if (!isTopLevel) return;
  const json = JSON.stringify(saved, (key, value) => (key === 'blob' ? undefined : value));
  try {
    // If the new one does not fit, an old one must not stand in for it.
    sessionStorage.removeItem(historyKey(visit));
    sessionStorage.setItem(historyKey(visit), json);
  } catch {
    // A reload then opens the address.
  }
}

/**
 * @param {string} visit
 * @returns {SavedHistory | null}
 */
export function savedHistory(visit) {
  try {
    return JSON.parse(sessionStorage.getItem(historyKey(visit)) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * A list that the site's pages in this tab share, and that outlasts a reload where it can.
 * @template T
 * @param {string} name
 * @returns {SessionList<T>}
 */
export function sessionList(name) {
  const key = `infotrail-${name}`;
  let json = '[]';
  /** @type {T[]} */
  let items = [];
  let isStored = true;
  return {
    isStored: () => isStored,
    read() {
      try {
        const stored = (isStored && sessionStorage.getItem(key)) || json;
        if (stored !== json) items = JSON.parse(stored);
        json = stored;
      } catch {
        isStored = false;
      }
      return items;
    },
    write(next) {
      items = next;
      json = JSON.stringify(next);
      try {
        sessionStorage.setItem(key, json);
        isStored = true;
      } catch {
        isStored = false;
      }
    },
  };
}

/**
 * Works on the store of files, and waits until that is written or has failed.
 * @param {(files: IDBObjectStore) => void} work
 * @returns {Promise<boolean>} Whether it was written.
 */
function withFiles(work) {
  return new Promise((resolve) => {
    const request = indexedDB.open('infotrail');
    request.onupgradeneeded = () => {
      request.result.createObjectStore('files').createIndex('usedAt', 'usedAt');
    };
    request.onerror = () => resolve(false);
    request.onsuccess = () => {
      const transaction = request.result.transaction('files', 'readwrite');
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
      work(transaction.objectStore('files'));
      request.result.close();
    };
  }).catch(() => false);
}

/**
 * Stores an imported file for another week.
 * @param {Data} data
 */
export async function saveFile({ id, blob }) {
  if (!isTopLevel) return;
  /** @param {BlobPart | undefined} contents */
  const put = (contents) =>
    withFiles((files) => files.put({ blob: contents, usedAt: Date.now() }, id));
  // A private window of Safari stores no blob, but does store bytes. They are the second choice,
  // since copying those of a large file holds up the page.
  const isStored = await put(blob);
  if (!isStored) await put(await blob?.arrayBuffer());
}

/**
 * A file's contents, fetched from storage if the page was reloaded since the import.
 * @param {Data} data
 * @returns {Promise<Blob | undefined>} Nothing if they are gone.
 */
export async function contentsOf(data) {
  if (data.id === archivedData?.id) return archivedData.blob;
  if (data.blob) return data.blob;
  await withFiles((files) => {
    const request = files.get(data.id);
    request.onsuccess = () => {
      data.blob = request.result && new Blob([request.result.blob]);
    };
  });
  if (data.blob) void saveFile(data);
  return data.blob;
}

/** Deletes the files that have not been used for a week. */
export async function dropOldFiles() {
  if (!isTopLevel) return;
  await withFiles((files) => {
    const request = files.index('usedAt').getAllKeys(IDBKeyRange.upperBound(Date.now() - WEEK));
    request.onsuccess = () => {
      for (const id of request.result) files.delete(id);
    };
  });
}
