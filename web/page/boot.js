// Runs before the modules load: shows the poster if it depicts this link's scene, and explains
// the failure if the modules cannot load.
{
  const root = document.documentElement;
  const archive = window.infotrailArchive;
  const spec = location.hash.slice(1) || (archive ?? root.dataset).spec;

  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  const showPoster = () => {
    const template = /** @type {HTMLTemplateElement} */ (byId('posters'));
    template.replaceWith(template.content);
    root.classList.add('known');
    const removePoster = () => document.getElementById('poster')?.remove();
    addEventListener('hashchange', removePoster, { once: true });
  };

  /** The document came with the title and the theme of another scene. */
  const showBlank = () => {
    root.dataset.theme = new URLSearchParams(spec).get('theme') ?? '';
    document.title = 'Infotrail';
    byId('title').textContent = document.title;
  };

  const showLoadFailure = () => {
    const isIsolated = window.origin === 'null' || location.protocol === 'file:';
    byId('loading').hidden = true;
    byId('message').hidden = false;
    byId('message-text').textContent = isIsolated
      ? 'Infotrail cannot load its files from a folder or inside this sandboxed frame. '
        + 'Use the single file, infotrail.html, which works in both.'
      : 'Infotrail could not be downloaded. Check the connection.';
    const retry = document.createElement('button');
    retry.textContent = 'Retry';
    retry.hidden = isIsolated;
    retry.onclick = () => location.reload();
    byId('message-actions').replaceChildren(retry);
  };

  // A spec may stand after a ?, in place of the #. Only the engine can tell.
  const mayHaveSpecInQuery = !location.hash && location.search.includes('=');
  if (spec === root.dataset.spec && !archive?.data && !mayHaveSpecInQuery) showPoster();
  else showBlank();

  addEventListener('error', (event) => {
    if (event.target instanceof HTMLScriptElement) showLoadFailure();
  }, { capture: true });
}
