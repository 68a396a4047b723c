// The Embed dialog's question: at what address do readers find the site?
import { labelled } from './dialog.js';
import { button, h } from './dom.js';
import { isPublic, readAddress } from './site-address.js';

const STORAGE_KEY = 'infotrail-address';

// A sandbox, or the user's settings, may forbid storage. The address is then asked for each time.
function rememberedAddress() {
  try {
    return localStorage.getItem(STORAGE_KEY) ?? '';
  } catch {
    return '';
  }
}

/** @param {string} address */
function rememberAddress(address) {
  try {
    localStorage.setItem(STORAGE_KEY, address);
  } catch {
    // See rememberedAddress.
  }
}

/**
 * Asks for the published address, unless this page is at one.
 * @param {() => void} changed
 */
export function addressField(changed) {
  const here = location.href.split('#')[0];
  const isAsked = !isPublic(location);
  const input = h('input', {
    type: 'text',
    inputMode: 'url',
    value: rememberedAddress(),
    placeholder: 'https://example.org/infotrail/',
    spellcheck: false,
    'aria-describedby': 'embed-why embed-problem',
    oninput: changed,
    onchange: changed,
  });
  const useHere = button('Use this one', () => {
    input.value = here;
    changed();
  }, { hidden: !here.startsWith('http'), title: here });
  const reason = 'Students cannot reach this page. '
    + 'Give the address at which you published the site, or its single file.';

  return {
    element: h('div', { className: 'labelled', hidden: !isAsked },
      h('div', { className: 'address' }, labelled('Published address', input), useHere),
      h('small', { id: 'embed-why' }, reason)),
    input,
    isAsked,
    /** Gives the address, or nothing until there is one. It throws an error that is fit to show. */
    read() {
      if (!isAsked) return new URL(here);
      input.ariaInvalid = 'true'; // This stays if readAddress throws.
      const url = input.value.trim() ? readAddress(input.value) : undefined;
      input.ariaInvalid = null;
      if (!url || isPublic(url)) rememberAddress(url?.href ?? '');
      return url;
    },
  };
}
