// The shapes that pass between the shell, the stage and the engine.

/** One key of the spec, as a control needs it. */
interface Key {
  name: string;
  label: string;
  help: string;
  group: string;
  type: 'choice' | 'flag' | 'integer' | 'number' | 'text' | 'table' | 'set' | 'agents';
  /** Spec text, not percent-encoded. */
  value: string;
  isDefault: boolean;
  /** Its value would give a game away. */
  hidden: boolean;
  /** The useful range, which may be narrower than what the key allows. */
  slider: null | { min: number; max: number; step: number };
  options: { value: string; label: string; help?: string; parameters?: Parameter[] }[];
}

/** A number that tunes a kind of agent. */
interface Parameter {
  name: string;
  label: string;
  help: string;
  /** What an agent of this scene has unless it is given another value. */
  default: string;
  /** The values that its slider offers, in order. */
  stops: number[];
}

/** A term of the glossary. */
interface Entry {
  term: string;
  meaning: string;
}

/** The engine's rules, labels and limits that are the same for every scene. */
interface Rules {
  views: { name: string; label: string }[];
  /** The keys that belong to the page, and so stay as they are from tab to tab. */
  pageKeys: string[];
  /** What a link calls the keys that the shell itself reads or writes. */
  keyNames: Record<'view' | 'lesson' | 'panels' | 'theme' | 'cycle' | 'play' | 'learners', string>;
  /** The key that says which parts of the page to show. */
  controls: Key;
  /** Stands for no column in `Columns`. */
  noColumn: string;
  maxFileBytes: number;
  learners: {
    starters: { name: string; label: string; code: string }[];
    /** For all of a scene's code. */
    maxBytes: number;
    /** Of the files that are learners, without the dot. */
    extensions: string[];
  };
  export: {
    /** The formats that the engine writes. */
    formats: Format[];
    /** The sides have their units, as in "3.4 in". */
    sizes: { name: string; label: string; width: string; height: string }[];
    /** A clip's length, unless it asks for another. */
    seconds: number;
    maxSeconds: number;
    frameRate: number;
  };
}

/** A kind of file that can be exported. */
interface Format {
  name: string;
  label: string;
  mediaType: string;
  kind: 'still' | 'table' | 'clip';
  canBeTransparent: boolean;
}

/** What the engine's `export` gives: a file, or one piece of it. */
interface Exported {
  bytes: Uint8Array<ArrayBuffer>;
  /** Another piece follows. */
  more: boolean;
  /** For the file, without an extension. */
  name: string;
  /** In pixels. */
  width: number;
  height: number;
  /** The size on paper, the resolution and the type size, in words. */
  dimensions: string;
  /** Says what the picture has no room for, or is empty. */
  warning: string;
}

/** Something in the picture that takes input, in the stage's CSS pixels. */
interface Handle {
  id: string;
  kind: 'drag' | 'edit' | 'press' | 'info';
  label: string;
  value: string;
  x: number;
  y: number;
  w: number;
  h: number;
}

/** A move of the agent `you`. */
interface Move {
  /** What the call `move` takes. */
  name: string;
  label: string;
  /** The keys that make it, as a keyboard event names them. */
  keys: string[];
}

/** The moves that the user can make. */
interface Game {
  moves: Move[];
  /** Where moves are numbers: the words for them, and whether there are too many for buttons. */
  numbered: null | { verb: string; noun: string; isTyped: boolean };
}

/** A learner that a user has written. */
interface Learner {
  name: string;
  code: string;
  /** Until it is, none of the scene's code runs. */
  isAllowed: boolean;
  /** The message is whole. The line counts from 1, and is 0 if no one line is at fault. */
  error: null | { message: string; line: number };
  /** By the run that is followed, or that failed. */
  printed: string;
}

/** Code that the user has run, and when, in milliseconds since 1970. */
interface AllowedCode {
  name: string;
  code: string;
  time: number;
}

/** Code that the user has typed and not run. */
interface Draft extends AllowedCode {
  /** The learner's code from which it was edited, or null once other text has taken its place. */
  base: string | null;
}

/** A list that outlasts a reload, unless the browser would not store it. */
interface SessionList<T> {
  read(): T[];
  write(items: T[]): void;
  isStored(): boolean;
}

/** A text, and the part of it that is selected. */
interface TextSelection {
  text: string;
  start: number;
  end: number;
}

/** Puts `text` in place of a range. The caret goes after it, unless another range is to be selected. */
interface TextEdit {
  start: number;
  end: number;
  text: string;
  select?: [number, number];
}

/** All that the shell shows of the scene. */
interface State {
  spec: string;
  view: string;
  title: string;
  caption: string;
  theme: string;
  controls: string[];
  /** Null in a view that has no run to play. */
  timeline: null | { cycle: number; cycles: number; playing: boolean };
  /** The user is one of the agents, and has moves left to make. */
  you: boolean;
  /** Null unless the user can make a move now. */
  game: null | Game;
  /** The run is simulated, so there can be a new one. */
  canRerun: boolean;
  gameOver: boolean;
  /** The fraction of long work that is done, or null while none is going on. */
  progress: null | number;
  /** A sentence on the long work that waits for Start, or empty. */
  waiting: string;
  /** The engine holds the results of work that waited for Start, which a restart would lose. */
  hasCostlyWork: boolean;
  data: null | { name: string; summary: string };
  /** The name of the file that the scene waits for, or empty. */
  missing: string;
  learners: Learner[];
  /** They play in this scene. */
  takesLearners: boolean;
  /** The scene can be turned into the experiment that marks them. */
  canCompare: boolean;
  /** Only in the answer to a call: what the user should be told of that change. */
  note?: string;
  lesson: null | { step: number; steps: number; title: string; text: string };
  cursor: string;
  /** The height in CSS pixels that the picture needs, or 0 if its window is enough. */
  minHeight: number;
  /** The keys that have a quick control in the footer. */
  bar: Key[];
  handles: Handle[];
}

/** An imported file. */
interface Data {
  id: string;
  name: string;
  /** After a reload, it is in storage until it is needed. */
  blob?: Blob;
}

/** For each role, such as `reward`, a column's number from 1 or the rules' `noColumn`. */
type Columns = Record<string, string>;

/** What a column of a file can be read as. */
interface Role {
  name: string;
  label: string;
  /** What it means to give the role no column. */
  none: string;
  /** It applies only while another role has a column, or has none. */
  onlyIf: null | { role: string; hasColumn: boolean };
}

/** How a file was read or, with a question, how it might be. */
interface Question {
  question?: string;
  reading: { headings: string[]; preview: string[][]; roles: Role[]; columns: Columns };
}

/** A scene in full: what the engine's `open` takes. */
interface Scene {
  spec: string;
  data?: Data;
  /** The address's text after a `?`, which may be a spec in the wrong place. */
  query?: string;
}

/** A scene in the history. */
interface Step extends Scene {
  /** Later steps have higher ones. */
  id: number;
  view: string;
  inLesson: boolean;
  takesLearners: boolean;
  /** The key of its entry in the browser's history. */
  entry?: string;
}

/** The steps, and which of them is on screen. */
interface SavedHistory {
  steps: Step[];
  index: number;
}

/** Why a call is made, which decides what it does to the history. */
interface Cause {
  /** Calls with the same gesture make one step. */
  gesture?: string;
  /** It returns to this step. */
  step?: Step;
  /** It opens a link, which is a step even if only the cycle differs. */
  isLink?: boolean;
}

/** What the parts of the shell tell each other, through `emit` and `on` in store.js. */
type ShellEvent =
  | 'launched' // A new stage shows the scene.
  | 'wake' // A sleeping engine is starting again.
  | 'visibility' // The picture has come into sight, or left it.
  | 'calling' // A call to the engine is about to be made.
  | 'changed' // A call has changed the scene. It brings the call's Cause.
  | 'note' // That change has a note for the user. It brings the State.
  | 'step' // The history is at another step.
  | 'draft' // The text that has been typed and not run has changed.
  | 'sidepanel' // The settings or the code editor has opened. It brings that element.
  | 'reading' // It brings the fraction of a file that has been read, and null at the end.
  | 'tick' // It brings the cycle on screen.
  | 'badlink' // The first link could not be opened. It brings the spec and a message.
  | 'error' // It brings the text of an error that the page shows.
  | 'pagekey'; // It brings PageUp or PageDown, for a host.

/** A button of a message. `run` gets the text of the message's field. */
interface Action {
  label: string;
  run(text: string): unknown;
}

interface ExportOptions {
  /** A named size, or two lengths such as "85x60mm". */
  size?: string;
  /** Pixels, or a length with its unit. */
  width?: number | string;
  height?: number | string;
  dpi?: number | string;
  /** Points, or a length with its unit. */
  typeSize?: number | string;
  /** The width in layout pixels that is scaled to `width`. Smaller gives larger type. */
  layoutWidth?: number;
  panel?: string;
  transparent?: boolean;
  /** Shows the work done so far, and does no more. */
  unfinished?: boolean;
  /** A clip's length. */
  seconds?: number;
}

/** The size of the engine's `still`, in CSS pixels. It grows to `maxHeight` to keep its panels. */
interface StillSize {
  width: number;
  height: number;
  maxHeight?: number;
}

/** How the user follows and cancels a long call. */
interface Job {
  signal?: AbortSignal;
  progress?: (fraction: number) => void;
  /** Gets an export's first piece, which describes the picture. */
  inform?: (picture: Exported) => void;
}

/** A control for one key. */
interface Control {
  element: HTMLElement;
  /** Shows a value, unless the user is in the middle of changing it. */
  show(value: string): void;
}

/** The single file's contents. Files and data are in base64. */
interface Archive {
  spec: string;
  data?: { name: string; base64: string };
  files: Record<string, string>;
}

type Bytes = Uint8Array<ArrayBuffer>;

/** A WebAssembly module of the site, with its two sizes in bytes. */
interface ModuleFile {
  name: string;
  gzipped: number;
  inflated: number;
}

/** What index.html says that the site's files are called. */
interface SiteContents {
  modules: Record<'engine' | 'worker', ModuleFile>;
  stageScript: string;
  workerScript: string;
  /** The single file, without its archive. */
  wrapper: string;
  /** The names of the files that go into that archive. */
  list: string;
  /** The code of the learners that the site's author built into it. */
  code?: string[];
}

/** A file that has been asked for. */
interface FileRequest {
  response: Promise<Response>;
  abort(): void;
  /** It is another frame's copy. */
  isLoan?: boolean;
}

interface DownloadWatcher {
  signal?: AbortSignal;
  progress?(fraction: number): void;
  /** Nothing has come for a long time. The download waits on, unless it is aborted. */
  stalled(): void;
}

type Call = (method: string, args: object) => Promise<any>;

/** A message between a framed page and its host. See docs/embedding.md. */
interface Message {
  /** A method's name, `reply` or `event`. */
  infotrail: string;
  id?: unknown;
  args?: unknown[];
  value?: any;
  error?: string;
  type?: string;
  detail?: any;
}

interface Window {
  /** The part of the Navigation API that the page uses. Older browsers have none. */
  navigation?: {
    currentEntry: { key: string } | null;
    entries(): { key: string }[];
    traverseTo(key: string): { committed: Promise<unknown>; finished: Promise<unknown> };
  };
  infotrail: EventTarget & { ready: Promise<void> } & Record<string, any>;
  /** Set in the single file. `urlOf` gives a file of the archive as a data: URL. */
  infotrailArchive?: Archive & { urlOf(name: string): string };
  /** The request that early.js made, until files.js takes it up. */
  infotrailEngineRequest?: FileRequest;
  /** Set by boot.js in a browser that cannot run the engine. */
  infotrailRefused?: boolean;
  /** What the workers' module calls once it has started, in a worker. */
  infotrailWorkerStarted(play: (task: WorkerTask) => WorkerReport): void;
  /** What it calls as it starts on a learner's code, and a few times a second while that runs. */
  infotrailWorkerRunning(name: string): void;
  /** What the engine calls, in the stage. */
  infotrailHost: {
    webgl: boolean;
    /** Each call gets one `answer` or one `refuse`, with its id. */
    started(call: (id: number, method: string, args: object) => void, rules: Rules): void;
    answer(id: number, value: unknown): void;
    refuse(id: number, errorName: string, message: string): void;
    state(state: State): void;
    tick(cycle: number): void;
    svg(text: string): void;
    progress(fraction: number): void;
    workers(message: MessageToWorkers): void;
    /** Set by the engine: its call `still`, answered at once. It gives null if that fails. */
    still?(args: object): string | null;
  };
}

/** From Go's wasm_exec.js. */
declare class Go {
  env: Record<string, string>;
  importObject: { gojs: Record<string, (stackPointer: number) => void> };
  /** The module's memory, once it runs. */
  mem: DataView;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** One part of a long job. The worker makes the job from the spec, and knows it by `job`. */
interface WorkerTask {
  task: number;
  spec: string;
  job: string;
  part: number;
}

/** What a worker says after a slice: its result, the share played so far, or why it cannot. */
interface WorkerReport {
  numbers?: Uint8Array<ArrayBuffer>;
  text?: string;
  played?: number;
  /** A learner's error, which ends the task. Only the engine reads it. */
  stopped?: object;
  failure?: string;
}

/** A learner whose worker had to be ended, and why. */
interface KilledLearner {
  name: string;
  reason: 'memory' | 'time' | 'crash';
}

/** What worker.js tells supervisor.js. */
type MessageFromWorker =
  | { type: 'ready' }
  | { type: 'running'; name: string; task: number }
  | { type: 'report'; report: WorkerReport & { task: number }; isFinished: boolean }
  | { type: 'dropped' }
  | { type: 'failure'; cause: string; isOutOfMemory: boolean };

/** What the engine asks of workers.js. */
type MessageToWorkers =
  | { type: 'start' }
  | { type: 'drop' }
  | ({ type: 'play'; worker: number } & WorkerTask);
