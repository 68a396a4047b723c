// The single file's only inline script. It turns the archive of the site into data: URLs and
// writes the shell's document. Unlike blob: URLs, those also reach the stage in a sandbox, where
// every frame has an origin of its own.
export {}; // This keeps its names to itself.

const holder = /** @type {HTMLElement} */ (document.getElementById('archive'));
/** @type {Archive} */
const archive = JSON.parse(holder.textContent ?? '');
holder.remove();

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  js: 'text/javascript',
  css: 'text/css',
  svg: 'image/svg+xml',
  woff2: 'font/woff2',
};

/** A module's path in an import, as the minifier writes it. */
const MODULE_PATH = /"\.\/([\w-]+\.js)"/g;
/** A file's name in a document or a style sheet, with what leads up to it and any query. */
const FILE_REFERENCE = /(src="|srcset="|href="|url\("?)(?:\.\/)?([\w.-]+)(?:\?\w+)?/g;
/** A document's Content-Security-Policy. */
const POLICY = /"default-src[^"]*/;

/** @param {string} policy The site's, as it stands in an attribute. */
const offlinePolicy = (policy) =>
  `${policy.replaceAll('&#39;self&#39;', 'data:')}; worker-src blob:`;

/** @param {string} name */
const textOf = (name) => {
  const bytes = Uint8Array.from(atob(archive.files[name]), (byte) => byte.charCodeAt(0));
  return new TextDecoder().decode(bytes);
};

/**
 * A file's text, with its references to other files made to work here. Modules are left with
 * bare names, which the import map resolves.
 * @param {string} name
 * @returns {string}
 */
const linkedText = (name) => {
  if (name.endsWith('.js')) return textOf(name).replace(MODULE_PATH, '"$1"');
  return textOf(name)
    .replace(FILE_REFERENCE, (all, lead, file) =>
      (file in archive.files ? lead + urlOf(file) : all))
    .replace(POLICY, offlinePolicy);
};

/** @param {string} name */
const urlOf = (name) => {
  const extension = name.slice(name.lastIndexOf('.') + 1);
  const type = MEDIA_TYPES[extension];
  const hasReferences = extension === 'js' || extension === 'css';
  if (!hasReferences) return `data:${type};base64,${archive.files[name]}`;
  return `data:${type};charset=utf-8,${encodeURIComponent(linkedText(name))}`;
};

window.infotrailArchive = { ...archive, urlOf };

const scripts = Object.keys(archive.files).filter((name) => name.endsWith('.js'));
const imports = Object.fromEntries(scripts.map((name) => [name, urlOf(name)]));
const importMap = document.createElement('script');
importMap.type = 'importmap';
importMap.textContent = JSON.stringify({ imports });
document.head.append(importMap);
document.write(linkedText('index.html'));
