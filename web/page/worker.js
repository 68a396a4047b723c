// A Web Worker, which runs cmd/worker. Its first message is that module, gzipped. Later ones give
// it tasks, which it plays in turn, or tell it to drop them. It reports after each slice of work.
{
  /** @type {WorkerTask[]} */
  let tasks = [];
  /**
   * Plays a slice of a task. The module gives this once it has started.
   * @type {(task: WorkerTask) => WorkerReport}
   */
  let play;

  // A message to itself lets other messages in between two slices, without a timer's delay.
  const turns = new MessageChannel();
  let hasTurnComing = false;

  const requestTurn = () => {
    if (hasTurnComing || tasks.length === 0) return;
    hasTurnComing = true;
    turns.port2.postMessage(0);
  };

  turns.port1.onmessage = () => {
    hasTurnComing = false;
    const [task] = tasks;
    if (!task) return;
    const report = play(task);
    if (report.numbers) tasks.shift();
    const transfer = report.numbers ? [report.numbers.buffer] : [];
    postMessage({ ...report, task: task.task }, { transfer });
    requestTurn();
  };

  /** @param {Uint8Array<ArrayBuffer>} gzipped */
  const run = async (gzipped) => {
    self.infotrailWorkerStarted = (playSlice) => {
      play = playSlice;
      postMessage({ isReady: true });
    };
    const go = new Go();
    const code = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip'));
    const response = new Response(code, { headers: { 'Content-Type': 'application/wasm' } });
    const { instance } = await WebAssembly.instantiateStreaming(response, go.importObject);
    await go.run(instance);
    throw new Error('it ended unexpectedly');
  };

  self.onmessage = ({ data }) => {
    if (data.type === 'module') {
      run(data.gzipped).catch((error) => postMessage({ failure: error.message }));
    } else if (data.type === 'drop') {
      tasks = [];
    } else {
      tasks.push(data);
      requestTurn();
    }
  };
}
