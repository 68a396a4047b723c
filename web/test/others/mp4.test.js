// Firefox's encoder describes H.264 in a malformed record, which must not reach the file.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import test from 'node:test';
import { serve } from '../browser.js';
import { exported, until } from '../checks.js';
import { startDesktop } from './desktop.js';
import { launchFirefox } from './firefox.js';

test("ffprobe finds no fault in Firefox's MP4", async (t) => {
  const [site, desktop] = await Promise.all([serve(), startDesktop()]);
  const launching = launchFirefox(desktop);
  t.after(async () => {
    site.stop();
    await launching.then((started) => started.close()).finally(desktop.stop);
  });
  const tab = await launching;
  await tab.visit(`${site.address}#cycles=20&play=0`);
  await until(() => tab.evaluate(() => Boolean(window.infotrail?.export)));

  const input = await exported(tab, 'mp4', { width: 320, seconds: 0.5 });
  const args = '-v warning -count_frames -show_entries stream=codec_name,nb_read_frames -of csv -';
  const { stdout, stderr } = spawnSync('ffprobe', args.split(' '), { input, encoding: 'utf8' });
  assert.deepEqual([stdout, stderr], ['stream,h264,10\n', '']);
});
