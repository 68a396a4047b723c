// The single file's only inline script. It turns the archive of the site into
// data: URLs and writes the shell's document. Unlike blob: URLs, those also
// reach the stage in a sandbox, where every frame has an origin of its own.
{
  const holder = /** @type {HTMLElement} */ (document.getElementById('archive'));
  /** @type {Archive} */
  const archive = JSON.parse(holder.textContent ?? '');
  holder.remove();

  /** @type {Record<string, string>} */
  const types = { js: 'text/javascript', css: 'text/css', svg: 'image/svg+xml', woff2: 'font/woff2' };

  /** @param {string} name */
  const text = (name) => new TextDecoder().decode(Uint8Array.from(atob(archive.files[name]), (c) => c.charCodeAt(0)));

  /**
   * A file's text, with its references to other files made to work here.
   * @param {string} name
   * @returns {string}
   */
  const linked = (name) => {
    if (name.endsWith('.js')) return text(name).replace(/"\.\/([\w-]+\.js)"/g, '"$1"');
    return text(name)
      .replace(/(src="|srcset="|href="|url\()([\w.-]+)/g, (all, lead, file) => (file in archive.files ? lead + url(file) : all))
      .replace(/"default-src[^"]*/, (policy) => policy.replaceAll('&#39;self&#39;', 'data:'));
  };

  /** @param {string} name */
  const url = (name) => {
    const ending = name.slice(name.lastIndexOf('.') + 1);
    return ending === 'js' || ending === 'css'
      ? `data:${types[ending]};charset=utf-8,${encodeURIComponent(linked(name))}`
      : `data:${types[ending]};base64,${archive.files[name]}`;
  };

  window.infotrailArchive = { ...archive, stage: linked('stage.html') };

  const scripts = Object.keys(archive.files).filter((name) => name.endsWith('.js'));
  const map = document.createElement('script');
  map.type = 'importmap';
  map.textContent = JSON.stringify({ imports: Object.fromEntries(scripts.map((name) => [name, url(name)])) });
  document.head.append(map);
  document.write(linked('index.html'));
}
