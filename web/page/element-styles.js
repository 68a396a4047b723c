// The styles of <info-trail>. A host's Content-Security-Policy lets a constructed sheet by, but not
// a <style>.

export const styles = new CSSStyleSheet();
styles.replaceSync(`
  :host {
    display: block; position: relative; box-sizing: border-box; width: 100%;
    overflow: clip; container-type: inline-size; break-inside: avoid;
  }
  :host([hidden]), [hidden] { display: none !important; }
  :host > div { height: var(--height, clamp(560px, 58cqw, 720px)); }
  @container (width < 560px) { :host > div { height: var(--height, 720px); } }
  iframe, .cover, img, svg {
    position: absolute; inset: 0; box-sizing: border-box; width: 100%; height: 100%;
    margin: 0; border: 0;
  }
  .cover {
    display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 1em;
    padding: 1em; background: #8881; font: 14px/1.4 system-ui, sans-serif; overflow-wrap: anywhere;
  }
  /* A frame that failed may say why, so it stays in sight. */
  .cover:is(:has(img), [data-state=failed]) { justify-content: end; background: none; }
  p, button { position: relative; margin: 0; }
  button { padding: 0.5em 1.2em; font: inherit; }
  img { object-fit: contain; object-position: top; }
  .cover:is(:has(img), [data-state=failed]) p {
    padding: 0.4em 0.9em; border-radius: 0.5em; background: #444; color: #fff;
  }
  /* A browser would not draw a frame that was quite hidden. */
  iframe:has(~ [data-state=loading], ~ [data-state=failed] img) { opacity: 0.001; }
  svg, .address { display: none; }

  @media screen {
    [data-state=aside] { display: none; }
  }
  @media screen and (prefers-color-scheme: dark) {
    :host([spec*="theme=auto" i]) img { filter: invert(0.92) hue-rotate(180deg); }
  }
  @media print {
    :host > div { height: var(--height, var(--height-on-screen, 560px)); }
    .cover { background: none; }
    iframe:has(~ .cover), .status, button, .cover:has(img, svg) .address { display: none; }
    .address, svg:first-of-type { display: block; }
    @container (width > 900px) {
      svg:first-of-type { display: none; }
      svg:last-of-type { display: block; }
    }
  }`);
