// The Embed dialog: an <iframe> that shows the present scene.
import { link } from './address.js';
import { copyable, copyText, openDialog } from './dialog.js';
import { button, h } from './dom.js';
import { state } from './store.js';

export function show() {
  const frame = h('iframe', { src: link(), title: state.title, width: '100%', height: 560, allow: 'fullscreen; clipboard-write' });
  const code = copyable('HTML to paste', new XMLSerializer().serializeToString(frame).replace(/ xmlns="[^"]*"/, ''));
  const status = h('p', { role: 'status' });
  const copy = async () => {
    status.textContent = (await copyText(code.value)) ? 'Copied.' : 'The clipboard is blocked here. Copy the selected text by hand.';
    code.focus();
  };
  openDialog('Embed', 'embed',
    h('p', {}, 'Paste this into a page. Its readers must be able to reach this page’s address.'),
    code, h('div', { className: 'actions' }, button('Copy', copy, { className: 'primary' })), status);
}
