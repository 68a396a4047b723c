// A screen and a home folder for Firefox and WebKit, which need a window for WebGL.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inRepository } from '../browser.js';

/** Debian's packages for OpenGL in software. */
const OPENGL = ['libgl1', 'libegl1', 'libgles2', 'libgl1-mesa-dri'];

/**
 * The path of a program, which is installed with OpenGL if it is missing.
 * @param {string[]} names
 * @param {string} debianPackage
 */
export function findProgram(names, debianPackage) {
  const script = inRepository('web/test/others/find-program');
  const options = { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] };
  return execFileSync(script, [names.join(' '), debianPackage, ...OPENGL], options).trim();
}

/**
 * Starts a virtual screen. A browser that is given `env` uses it, and none of the user's files.
 * @returns {Promise<{env: Record<string, string>, home: string, stop(): Promise<void>}>}
 */
export async function startDesktop() {
  // Xvfb chooses a free display, and prints its number when it is ready.
  const args = ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp', '-noreset'];
  const screen = spawn(findProgram(['Xvfb'], 'xvfb'), args, { stdio: ['ignore', 'pipe', 'pipe'] });
  let complaints = '';
  screen.stderr.on('data', (text) => {
    complaints += text;
  });
  const ended = once(screen, 'close');
  const failed = ended.then(() => Promise.reject(new Error(`Xvfb ended: ${complaints}`)));
  const [number] = await Promise.race([once(screen.stdout, 'data'), failed]);

  const home = mkdtempSync(join(tmpdir(), 'infotrail-'));
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: 'C.UTF-8',
    DISPLAY: `:${String(number).trim()}`,
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
  };
  async function stop() {
    screen.kill();
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
  return { env, home, stop };
}
