// Runs before the modules load: shows the poster if it depicts this link's
// scene, and explains the failure if the modules cannot load.
{
  const root = document.documentElement;
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  const archive = window.infotrailArchive;
  const spec = location.hash.slice(1) || (archive ?? root.dataset).spec;
  const mayHaveSpec = !location.hash && location.search.includes('='); // after a ?, in place of the #
  if (spec === root.dataset.spec && !archive?.data && !mayHaveSpec) {
    byId('posters').replaceWith(/** @type {HTMLTemplateElement} */ (byId('posters')).content);
    root.classList.add('known');
    addEventListener('hashchange', () => document.getElementById('poster')?.remove(), { once: true });
  } else {
    root.dataset.theme = new URLSearchParams(spec).get('theme') ?? '';
    document.title = byId('title').textContent = 'Infotrail';
  }

  addEventListener('error', ({ target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    const isolated = window.origin === 'null' || location.protocol === 'file:';
    byId('loading').hidden = true;
    byId('message').hidden = false;
    byId('message-text').textContent = isolated
      ? 'Infotrail cannot load its files from a folder or inside this sandboxed frame. Use the single file, infotrail.html, which works in both.'
      : 'Infotrail could not be downloaded. Check the connection.';
    const retry = Object.assign(document.createElement('button'), { hidden: isolated, textContent: 'Retry', onclick: () => location.reload() });
    byId('message-actions').replaceChildren(retry);
  }, true);
}
