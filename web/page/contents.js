// What this document says about the site that it belongs to.

/** The site's files, if this is the single file. */
export const archive = window.infotrailArchive;

/**
 * What the site's files are called. They are named by their content.
 * @type {SiteContents}
 */
export const contents = JSON.parse(document.getElementById('contents')?.textContent ?? '');
