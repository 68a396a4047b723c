// A transparent, focusable element over each thing in the picture that takes input.
import { byId, focusPicture, h } from './dom.js';
import { tryCall } from './engine.js';
import { gestureOn } from './gesture.js';
import { moveCommand } from './moves.js';
import { openPart } from './parts.js';
import { positionInPicture } from './pointer.js';
import { scrollToHandle } from './scroll.js';
import { state, watch } from './store.js';

const ROLES = { drag: 'slider', edit: 'button', press: 'button', info: 'img' };

/** @type {Record<string, {x: number, y: number} | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** How many steps an arrow key drags with Shift. */
const LARGE_STEP = 10;

/** The smallest touch target, in CSS pixels. */
const MIN_TARGET = 24;

/**
 * Each handle's element, by its kind and id.
 * @type {Map<string, HTMLElement>}
 */
const elements = new Map();

/**
 * What each element last showed.
 * @type {WeakMap<HTMLElement, string>}
 */
const lastShown = new WeakMap();

/** @param {string} kind */
function elementsOfKind(kind) {
  return /** @type {HTMLElement[]} */ ([...byId('surface').querySelectorAll(`.${kind}`)]);
}

/**
 * A world can have hundreds of cells, so handles that are not dragged share one tab stop for each
 * kind, and the arrow keys move among them.
 * @param {string} kind
 * @param {HTMLElement} [stop]
 */
function setTabStop(kind, stop) {
  const all = elementsOfKind(kind);
  stop ??= all.find((element) => element.tabIndex === 0) ?? all[0];
  for (const element of all) element.tabIndex = element === stop ? 0 : -1;
}

/** @param {string} id An `edit` handle. */
function openEditor(id) {
  const anchor = elements.get(`edit ${id}`);
  if (anchor) void openPart(() => import('./editor.js'), (editor) => editor.show(id, anchor));
}

/**
 * Does what Enter does on a handle that is edited or pressed.
 * @param {Handle} handle
 */
function activate({ id, kind }) {
  if (kind === 'edit') openEditor(id);
  // To the engine, a press is a nudge that goes nowhere.
  if (kind === 'press') void tryCall('nudge', { id, dx: 0, dy: 0 });
}

/**
 * The `edit` handle that a click really falls in. Small ones are enlarged, and so their elements
 * lie over their neighbours'.
 * @param {MouseEvent} event
 */
function editHandleUnder(event) {
  const { x, y } = positionInPicture(event);
  return state.handles.findLast((handle) => {
    const isInColumn = x >= handle.x && x < handle.x + handle.w;
    const isInRow = y >= handle.y && y < handle.y + handle.h;
    return handle.kind === 'edit' && isInColumn && isInRow;
  });
}

/**
 * @param {Handle} handle
 * @param {MouseEvent} event
 */
function onClick(handle, event) {
  // A screen reader's click has no pointer. A pointer's press reaches the engine by itself.
  const isByPointer = event.detail > 0;
  if (!isByPointer) activate(handle);
  else if (handle.kind === 'edit') openEditor((editHandleUnder(event) ?? handle).id);
}

/**
 * @param {Handle} handle
 * @param {HTMLElement} element
 * @param {KeyboardEvent} event
 */
function onKey(handle, element, event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const { id, kind } = handle;
  const arrow = ARROWS[event.key];
  const activates = event.key === 'Enter' || event.key === ' ';
  if (arrow && kind === 'drag') {
    const steps = event.shiftKey ? LARGE_STEP : 1;
    const nudge = { id, dx: arrow.x * steps, dy: arrow.y * steps };
    void tryCall('nudge', nudge, { gesture: gestureOn(id) });
  } else if (arrow && element.matches(':focus-visible') && !moveCommand(event.key)) {
    const all = elementsOfKind(kind);
    // Right and Down go on, and Left and Up go back. Both ends wrap round: at(-1) is the last.
    const next = (all.indexOf(element) + arrow.x + arrow.y) % all.length;
    all.at(next)?.focus({ preventScroll: true });
  } else if (activates && ROLES[kind] === 'button') {
    activate(handle);
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {Handle} handle */
function create(handle) {
  const { id, kind } = handle;
  const tabIndex = kind === 'drag' ? 0 : -1;
  const element = h('div', { className: `handle ${kind}`, role: ROLES[kind], tabIndex });
  if (kind === 'edit') element.ariaHasPopup = 'dialog';
  element.onfocus = () => {
    if (kind !== 'drag') setTabStop(kind, element);
    if (!element.matches(':focus-visible')) return;
    scrollToHandle(element);
    void tryCall('focus', { id });
  };
  element.onblur = () => tryCall('focus', { id: '' });
  element.onclick = (event) => onClick(handle, event);
  element.onkeydown = (event) => onKey(handle, element, event);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Handle} handle
 * @param {number} layer
 */
function update(element, handle, layer) {
  const { kind, label, value } = handle;
  const width = Math.max(handle.w, MIN_TARGET);
  const height = Math.max(handle.h, MIN_TARGET);
  const left = handle.x - (width - handle.w) / 2;
  const top = handle.y - (height - handle.h) / 2;
  const css = `left:${left}px;top:${top}px;width:${width}px;height:${height}px;z-index:${layer}`;

  const shown = css + label + value;
  if (lastShown.get(element) === shown) return;
  lastShown.set(element, shown);
  element.style.cssText = css;
  if (element.matches(':focus-visible:not(:active)')) scrollToHandle(element);
  if (kind === 'drag') {
    element.ariaLabel = label;
    element.ariaValueText = value;
    element.ariaValueNow = String(parseFloat(value) || 0);
  } else {
    element.ariaLabel = value ? `${label}: ${value}` : label;
  }
}

/**
 * Elements are kept in place, since moving one would end its drag and its focus.
 * @param {Handle[]} handles
 */
function showHandles(handles) {
  const unused = new Map(elements);
  let hasNew = false;
  handles.forEach((handle, layer) => {
    const key = `${handle.kind} ${handle.id}`;
    let element = elements.get(key);
    if (!element) {
      element = create(handle);
      elements.set(key, element);
      byId('surface').append(element);
      hasNew = true;
    }
    unused.delete(key);
    update(element, handle, layer);
  });
  for (const [key, element] of unused) {
    if (element === document.activeElement) focusPicture();
    element.remove();
    elements.delete(key);
  }
  if (hasNew || unused.size > 0) {
    for (const kind of ['edit', 'press', 'info']) setTabStop(kind);
  }
}

export function connectHandles() {
  watch((s) => s.handles, showHandles);
}
