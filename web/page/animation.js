// WebKit holds a frame from another site to 30 animation frames a second until it is clicked. The
// stage is inert and never is, so it draws on the animation frames of the shell.

/** @param {HTMLIFrameElement} stage Loaded, but with its engine not yet running. */
export function shareAnimationFrames(stage) {
  const isSandboxed = window.origin === 'null'; // The stage is then out of the shell's reach.
  if (isSandboxed || !stage.contentWindow) return;
  stage.contentWindow.requestAnimationFrame = (draw) =>
    requestAnimationFrame((time) => {
      if (stage.isConnected) draw(time);
    });
}
