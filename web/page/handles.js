// A transparent, focusable element over each thing in the picture that takes input.
import { byId, h } from './dom.js';
import { act } from './engine.js';
import { gestureOn } from './gesture.js';
import { openPart } from './parts.js';
import { inPicture } from './pointer.js';
import { state, watch } from './store.js';

const ROLES = { drag: 'slider', edit: 'button', press: 'button', info: 'img' };

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The smallest touch target, in CSS pixels. */
const LEAST = 24;

/** @type {Map<string, HTMLElement>} */
const elements = new Map();

/** What each element last showed. @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();

/** @param {string} kind */
const ofKind = (kind) => [...byId('surface').querySelectorAll(`.${kind}`)].filter((e) => e instanceof HTMLElement);

/**
 * A world can have hundreds of cells, so handles that are not dragged share one
 * tab stop for each kind, and the arrow keys move among them.
 * @param {string} kind
 * @param {HTMLElement} [stop]
 */
function setTabStop(kind, stop) {
  const all = ofKind(kind);
  stop ??= all.find((element) => element.tabIndex === 0) ?? all[0];
  for (const element of all) element.tabIndex = element === stop ? 0 : -1;
}

/** @param {string} id An `edit` handle. */
function edit(id) {
  const anchor = elements.get(`edit ${id}`);
  if (anchor) void openPart(() => import('./editor.js'), (editor) => editor.edit(id, anchor));
}

/**
 * The `edit` handle that a click really falls in. Small ones are enlarged, and
 * so their elements lie over their neighbours'.
 * @param {MouseEvent} event
 */
function clickedHandle(event) {
  const at = inPicture(event);
  return state.handles.findLast(({ kind, x, y, w, h: height }) => kind === 'edit' && at.x >= x && at.x < x + w && at.y >= y && at.y < y + height);
}

/** @param {Handle} handle */
function create({ id, kind }) {
  const element = h('div', { className: `handle ${kind}`, role: ROLES[kind], tabIndex: kind === 'drag' ? 0 : -1 });
  const press = () => act('nudge', { id, dx: 0, dy: 0 });

  element.onfocus = () => {
    if (kind !== 'drag') setTabStop(kind, element);
    if (element.matches(':focus-visible')) void act('focus', { id });
  };
  element.onblur = () => act('focus', { id: '' });
  element.onclick = (event) => {
    // A pointer's press reaches the engine by itself; a screen reader's click has no pointer.
    const byPointer = event.detail > 0;
    if (kind === 'edit') edit((byPointer && clickedHandle(event)?.id) || id);
    else if (kind === 'press' && !byPointer) void press();
  };
  element.onkeydown = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    const chosen = event.key === 'Enter' || event.key === ' ';
    if (arrow && kind === 'drag') {
      const steps = event.shiftKey ? 10 : 1;
      void act('nudge', { id, dx: arrow[0] * steps, dy: arrow[1] * steps }, { gesture: gestureOn(id) });
    } else if (arrow && element.matches(':focus-visible') && !state.you) {
      const all = ofKind(kind);
      all.at((all.indexOf(element) + arrow[0] + arrow[1]) % all.length)?.focus({ preventScroll: true });
    } else if (chosen && kind === 'edit') edit(id);
    else if (chosen && kind === 'press') void press();
    else return;
    event.preventDefault();
  };
  if (kind === 'edit') element.ariaHasPopup = 'dialog';
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Handle} handle
 * @param {number} layer
 */
function update(element, handle, layer) {
  const { kind, label, value } = handle;
  const [width, height] = [Math.max(handle.w, LEAST), Math.max(handle.h, LEAST)];
  const [left, top] = [handle.x - (width - handle.w) / 2, handle.y - (height - handle.h) / 2];
  const css = `left:${left}px;top:${top}px;width:${width}px;height:${height}px;z-index:${layer}`;
  const shown = css + label + value;
  if (drawn.get(element) === shown) return;
  drawn.set(element, shown);
  element.style.cssText = css;
  element.ariaLabel = kind === 'drag' || !value ? label : `${label}: ${value}`;
  if (kind === 'drag') Object.assign(element, { ariaValueText: value, ariaValueNow: parseFloat(value) || 0 });
}

export function connectHandles() {
  // Elements are kept in place, since moving one would end its drag and its focus.
  watch((s) => s.handles, (handles) => {
    const stale = new Set(elements.keys());
    let changed = false;
    handles.forEach((handle, layer) => {
      const key = `${handle.kind} ${handle.id}`;
      let element = elements.get(key);
      if (!element) {
        elements.set(key, (element = byId('surface').appendChild(create(handle))));
        changed = true;
      }
      stale.delete(key);
      update(element, handle, layer);
    });
    for (const key of stale) {
      if (elements.get(key) === document.activeElement) byId('surface').focus({ preventScroll: true });
      elements.get(key)?.remove();
      elements.delete(key);
    }
    if (changed || stale.size) for (const kind of ['edit', 'press', 'info']) setTabStop(kind);
  });
}
