// The shell: starts the engine and connects each part of the page to it.
import { firstScene, home, keepAddress } from './address.js';
import { publish } from './api.js';
import { keepDescription } from './describe.js';
import { byId } from './dom.js';
import { start } from './engine.js';
import { connectFooter } from './footer.js';
import { connectGestures } from './gesture.js';
import { connectHandles } from './handles.js';
import { connectHeader } from './header.js';
import { keepHistory } from './history.js';
import { connectImports } from './imports.js';
import { connectKeys } from './keys.js';
import { connectLesson } from './lesson.js';
import { connectPointer } from './pointer.js';
import { dropOldFiles } from './storage.js';
import { watch } from './store.js';
import { connectTabs } from './tabs.js';
import { connectUndo } from './undo.js';
import { connectWork } from './work.js';

const root = document.documentElement;

watch((s) => [s.theme, s.controls.join(' ')], ([theme, controls]) => {
  Object.assign(root.dataset, { theme, controls });
  root.classList.add('known');
  byId('tools').inert = byId('footer').inert = false;
});
watch((s) => s.title, (title) => (document.title = byId('title').textContent = title));
watch((s) => s.caption, (caption) => (byId('caption').textContent = caption));

keepHistory(); // before those that read the history
keepAddress();
keepDescription();
connectGestures();
connectUndo();
connectTabs();
connectHeader();
connectFooter();
connectLesson();
connectWork();
connectPointer();
connectHandles();
connectKeys();
connectImports();
const ready = start(firstScene(), home);
publish(ready);
void ready.then(dropOldFiles);
