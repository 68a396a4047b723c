// What the reader sees of the engine's download, and what is done when a stage does not start.
import { archive, contents } from './contents.js';
import { messageOf } from './dom.js';
import { BAD_COPY } from './download.js';
import { forgetEngine, readEngine } from './files.js';
import { requireAnswer, showLoading } from './notices.js';
import { reloadIfRepublished } from './republished.js';

/** How long a retry waits for the stage's script, in milliseconds. */
const SCRIPT_TIMEOUT = 10000;
/** The least time between moves of the bar, in milliseconds. Each makes the browser paint. */
const BAR_INTERVAL = 200;

/** The last try at starting a stage. */
let attempt = newAttempt();
/** Whether any try has failed. Only the first may have used the browser's copy of the engine. */
let hasFailed = false;

function newAttempt() {
  return { download: new AbortController(), isDownloaded: false };
}

/** The download goes on waiting, and the message goes away if more arrives. */
async function offerRetry() {
  await requireAnswer("Infotrail's download has stalled. Check the connection.", 'Retry');
  attempt.download.abort();
}

/** Gives the engine's pieces, and shows how far their download has got. */
export async function* loadEngine() {
  attempt = newAttempt();
  const { signal } = attempt.download;
  let latest = 0;
  let barTimer = 0;
  const moveBar = () => {
    barTimer = 0;
    if (!signal.aborted) showLoading(latest);
  };
  const progress = (/** @type {number} */ fraction) => {
    latest = fraction;
    barTimer ||= setTimeout(moveBar, BAR_INTERVAL);
  };
  try {
    yield* readEngine({ signal, progress, stalled: offerRetry });
  } finally {
    clearTimeout(barTimer);
  }
  attempt.isDownloaded = true;
  showLoading(1);
}

/**
 * Resolves when it is time for another try, after a stage did not start.
 * @param {unknown} error
 * @param {boolean} isFirstStage No stage has run yet, so a reload interrupts nothing.
 */
export async function recover(error, isFirstStage) {
  const wasAbandoned = attempt.download.signal.aborted;
  attempt.download.abort();
  const isBadCopy = error instanceof Error && error.name === BAD_COPY;
  const mayHeal = isBadCopy && !hasFailed && !archive;
  hasFailed = true;
  if (isBadCopy) forgetEngine();
  if (!wasAbandoned && !mayHeal) await askToRetry(error, isFirstStage);
  showLoading(0);
  if (attempt.isDownloaded && !archive) await refreshStageScript();
}

/**
 * @param {unknown} error
 * @param {boolean} isFirstStage
 */
async function askToRetry(error, isFirstStage) {
  if (isFirstStage) await leaveIfRepublished(false);
  const failure = attempt.isDownloaded ? 'could not start' : 'could not be downloaded';
  await requireAnswer(`Infotrail ${failure}: ${messageOf(error)}.`, 'Retry');
  showLoading(0);
  await leaveIfRepublished(true);
}

/**
 * If the host has another version now, this reloads the page, and never resolves.
 * @param {boolean} hasPressedRetry
 */
async function leaveIfRepublished(hasPressedRetry) {
  if (!archive && await reloadIfRepublished(hasPressedRetry)) await new Promise(() => {});
}

/** The browser may have kept the script cut short. If this fails, so will the next stage. */
async function refreshStageScript() {
  const signal = AbortSignal.timeout(SCRIPT_TIMEOUT);
  await fetch(contents.stageScript, { cache: 'reload', signal })
    .then((response) => response.blob())
    .catch(() => {});
}
