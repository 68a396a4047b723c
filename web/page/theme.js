// The theme of the shell, and the reader's setting, which the theme "auto" follows.
import { tryCall } from './engine.js';
import { current } from './runner.js';
import { on, state, watch } from './store.js';

const darkSetting = matchMedia('(prefers-color-scheme: dark)');
let prefersDark = darkSetting.matches;

/** A new stage is told again, so a failure needs no answer. */
function tellStage() {
  current?.call('preferDark', { on: prefersDark }).catch(() => {});
}

function followSetting() {
  // While it prints, a browser says that the reader prefers light.
  if (matchMedia('print').matches || darkSetting.matches === prefersDark) return;
  prefersDark = darkSetting.matches;
  // A sleeping engine has to wake, since its still is in the other colours.
  if (state?.theme === 'auto') void tryCall('preferDark', { on: prefersDark });
  else tellStage();
}

export function connectTheme() {
  watch((s) => s.theme, (theme) => {
    document.documentElement.dataset.theme = theme;
  });
  on('launched', tellStage);
  darkSetting.addEventListener('change', followSetting);
}
