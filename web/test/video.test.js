// Videos, as ffmpeg reads them.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { command, drawn, exported, newPage, open, scratch } from './harness.js';

/** Runs a program of Debian's package ffmpeg, which must not complain. */
function run(program, ...args) {
  const options = { maxBuffer: 2 ** 28 };
  const { stdout, stderr, error } = spawnSync(program, ['-v', 'warning', ...args], options);
  assert.ifError(error);
  assert.equal(String(stderr), '');
  return stdout;
}

async function save(page, format, options) {
  const path = join(scratch, `clip.${format}`);
  writeFileSync(path, await exported(page, format, options));
  return path;
}

const probe = (path) => JSON.parse(
  run('ffprobe', '-of', 'json', '-show_format', '-show_streams', '-show_packets', path));

/** A file's frames, each as bytes of red, green and blue. */
function framesOf(path, { width, height }) {
  const raw = ['-fps_mode', 'passthrough', '-f', 'rawvideo', '-pix_fmt', 'rgb24'];
  const exactly = ['-sws_flags', 'accurate_rnd+full_chroma_int'];
  const bytes = run('ffmpeg', '-i', path, ...exactly, ...raw, '-');
  const size = 3 * width * height;
  const frame = (_, i) => bytes.subarray(i * size, (i + 1) * size);
  return Array.from({ length: bytes.length / size }, frame);
}

const distance = (a, b) => a.reduce((sum, byte, i) => sum + (byte - b[i]) ** 2, 0);

/** The index of the frame that is most like one. */
function nearest(frames, frame) {
  const distances = frames.map((other) => distance(frame, other));
  return distances.indexOf(Math.min(...distances));
}

const SIZE = { width: 400, height: 300 };

for (const [format, codec] of [['mp4', 'h264'], ['webm', 'vp9']]) {
  test(`${format} holds ${codec}, with every frame at its exact time`, async (t) => {
    const page = await open(t, 'cycles=300&play=0');
    const path = await save(page, format, { width: 401, height: 300, seconds: 2.5 });
    const { streams: [stream], packets, format: file } = probe(path);
    assert.deepEqual(
      [stream.codec_name, stream.pix_fmt, stream.width, stream.height, Number(file.duration)],
      [codec, 'yuv420p', 402, 300, 2.5]);
    assert.deepEqual([stream.color_space, stream.color_range], ['bt709', 'tv']);
    assert.deepEqual(
      packets.map((packet) => Number(packet.pts_time)),
      Array.from({ length: 50 }, (_, i) => i / 20));

    const [duration, seekedTo] = await page.evaluate(async (extension) => {
      const video = document.createElement('video');
      const event = (type) => new Promise((resolve) => video.addEventListener(type, resolve));
      const clip = await infotrail.export(extension, { width: 320, seconds: 2.5 });
      video.src = URL.createObjectURL(clip);
      await event('loadedmetadata');
      const length = video.duration;
      video.currentTime = 2.25;
      await event('seeked');
      return [length, video.currentTime];
    }, format);
    assert.deepEqual([duration, seekedTo], [2.5, 2.25]);
  });

  test(`${format} shows the frames of the GIF, whose cloud glides, to the last`, async (t) => {
    const page = await open(t, 'panels=simplex&runs=200&cycles=12&play=0');
    // A GIF has one frame more than its seconds, since its last one lingers.
    const wanted = framesOf(await save(page, 'gif', { ...SIZE, seconds: 0.95 }), SIZE);
    const frames = framesOf(await save(page, format, { ...SIZE, seconds: 1 }), SIZE);
    assert.equal(frames.length, 20);
    for (const [i, frame] of frames.entries()) {
      assert.ok(wanted[nearest(wanted, frame)].equals(wanted[i]), `frame ${i} is another`);
    }
  });
}

test('an MP4 has the plain form that QuickTime and slide programs open', async (t) => {
  const page = await open(t, 'view=theory');
  const file = await exported(page, 'mp4', { ...SIZE, seconds: 0.5 });
  const boxes = [];
  for (let at = 0; at < file.length; at += file.readUInt32BE(at)) {
    boxes.push(file.toString('latin1', at + 4, at + 8));
  }
  assert.deepEqual(boxes, ['ftyp', 'moov', 'mdat']);
  const [stream] = probe(await save(page, 'mp4', { size: 'slide', seconds: 0.1 })).streams;
  assert.deepEqual(
    [stream.codec_tag_string, stream.profile, stream.height],
    ['avc1', 'Constrained Baseline', 1080]);
});

test('the offline file makes videos too', async (t) => {
  const path = join(scratch, 'scene.html');
  command('page', 'cycles=20&play=0', '-o', path);
  const page = await newPage(t, { offline: true });
  await page.goto(String(pathToFileURL(path)));
  await drawn(page);
  for (const format of ['mp4', 'webm']) {
    const { packets } = probe(await save(page, format, { ...SIZE, seconds: 0.25 }));
    assert.equal(packets.length, 5);
  }
});

test('what the browser cannot encode is refused, and no other codec stands in', async (t) => {
  const page = await open(t, 'cycles=20&play=0');
  const tooWide = exported(page, 'mp4', { width: 8192, height: 64, seconds: 0.1 });
  await assert.rejects(tooWide, /cannot encode H\.264 at 8192 × 64/);

  await page.evaluate(() => delete window.VideoEncoder);
  await assert.rejects(exported(page, 'webm', SIZE), /no video encoder/);
  await page.locator('#open-export').click();
  await page.getByRole('img', { name: 'Preview' }).waitFor();
  const offered = await page.locator('[name=format] option').allTextContents();
  assert.deepEqual(offered.filter((label) => /clip|video/.test(label)), ['GIF clip']);
});
