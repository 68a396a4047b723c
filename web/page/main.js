// Starts the engine and connects each part of the page to it. These words are used throughout:
//
//   shell   This document: all the controls round the picture.
//   stage   The frame inside it that shows the picture (stage.js). It can be replaced at any time.
//   engine  The Go program in the stage, which holds the scene and draws it.
//   spec    The text after a link's #, which describes a scene. Its settings are called keys.
//   handle  A thing in the picture that can be dragged, edited, pressed or asked about.
//
// A call goes through engine.js, exchange.js and frame.js to the stage. The state in its answer
// goes to store.js, which each part of the page watches. ../types.d.ts describes the shapes.
import { connectAddress, defaultScene, firstScene } from './address.js';
import { publishAPI } from './api.js';
import { connectDescription } from './describe.js';
import { byId } from './dom.js';
import { connectFooter } from './footer.js';
import { connectGestures } from './gesture.js';
import { connectHandles } from './handles.js';
import { connectHeader } from './header.js';
import { connectHistory } from './history.js';
import { connectImports } from './imports.js';
import { connectKeys } from './keys.js';
import { connectLearners } from './learners.js';
import { connectLesson } from './lesson.js';
import { connectMoves } from './moves.js';
import { connectPointer } from './pointer.js';
import { showEmbedPoster } from './poster.js';
import { connectPrinting } from './print.js';
import { connectResting } from './rest.js';
import { start } from './runner.js';
import { connectScrolling } from './scroll.js';
import { dropOldFiles } from './storage.js';
import { watch } from './store.js';
import { connectTabs } from './tabs.js';
import { connectTheme } from './theme.js';
import { connectUndo } from './undo.js';
import { connectWork } from './work.js';

const root = document.documentElement;

showEmbedPoster();
connectTheme();
watch((s) => s.controls.join(' '), (controls) => {
  root.dataset.controls = controls;
  root.classList.add('known'); // Until now, the styles may hide the header, caption and footer.
  byId('tools').inert = false;
  byId('footer').inert = false;
});
watch((s) => s.title, (title) => {
  document.title = title;
  byId('title').textContent = title;
});
watch((s) => s.caption, (caption) => {
  byId('caption').textContent = caption;
});

connectHistory(); // This comes before the parts that read the history.
connectAddress();
connectDescription();
connectGestures();
connectUndo();
connectTabs();
connectHeader();
connectFooter();
connectMoves();
connectLesson();
connectLearners();
connectWork();
connectScrolling();
connectPointer();
connectHandles();
connectKeys();
connectImports();
connectPrinting();
connectResting();

const ready = start(firstScene(), defaultScene);
publishAPI(ready);
void ready.then(dropOldFiles);
