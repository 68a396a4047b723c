// What outlasts a reload: the history's steps, and the files that they show.
// Both stay in this browser. An embedded page stores neither, and where storage
// is forbidden or full the page works without it.
import { archive, decode } from './files.js';

const WEEK = 7 * 24 * 60 * 60 * 1000;

/** Whether this page has the browser's tab to itself. */
export const atTop = parent === window;

/** The file inside a single file that was saved with one. @type {Data | undefined} */
export const archived = archive?.data && { id: 'archived', name: archive.data.name, blob: new Blob([decode(archive.data.base64)]) };

/** A name that nothing else in this browser's storage has. */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

/**
 * @param {string} visit
 * @param {SavedHistory} saved
 */
export function saveHistory(visit, saved) {
  if (!atTop) return;
  try {
    // If the new one does not fit, an old one must not stand in for it.
    sessionStorage.removeItem(`infotrail-${visit}`);
    sessionStorage.setItem(`infotrail-${visit}`, JSON.stringify(saved, (key, value) => (key === 'blob' ? undefined : value)));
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
    return JSON.parse(sessionStorage.getItem(`infotrail-${visit}`) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * Works on the store of files, and waits until that is written.
 * @param {(files: IDBObjectStore) => void} work
 */
const withFiles = (work) => new Promise((resolve) => {
  const opening = indexedDB.open('infotrail');
  opening.onupgradeneeded = () => opening.result.createObjectStore('files').createIndex('usedAt', 'usedAt');
  opening.onerror = resolve;
  opening.onsuccess = () => {
    const transaction = opening.result.transaction('files', 'readwrite');
    transaction.oncomplete = transaction.onabort = resolve;
    work(transaction.objectStore('files'));
    opening.result.close();
  };
}).catch(() => {});

/** Stores an imported file for another week. @param {Data} data */
export async function saveFile({ id, blob }) {
  if (atTop) await withFiles((files) => files.put({ blob, usedAt: Date.now() }, id));
}

/**
 * A file's contents, fetched from storage if the page was reloaded since the import.
 * @param {Data} data
 * @returns {Promise<Blob | undefined>} Nothing if they are gone.
 */
export async function contentsOf(data) {
  if (data.id === archived?.id) return archived.blob;
  if (data.blob) return data.blob;
  await withFiles((files) => {
    const request = files.get(data.id);
    request.onsuccess = () => (data.blob = request.result?.blob);
  });
  if (data.blob) void saveFile(data);
  return data.blob;
}

/** Deletes the files that have not been used for a week. */
export async function dropOldFiles() {
  if (!atTop) return;
  await withFiles((files) => {
    const request = files.index('usedAt').getAllKeys(IDBKeyRange.upperBound(Date.now() - WEEK));
    request.onsuccess = () => request.result.forEach((id) => files.delete(id));
  });
}
