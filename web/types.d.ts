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
  min?: number;
  max?: number;
  step?: number;
  slider: boolean;
  options: { value: string; label: string; help?: string }[];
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

/** All that the shell shows of the scene. */
interface State {
  spec: string;
  view: string;
  views: { name: string; label: string }[];
  title: string;
  caption: string;
  theme: string;
  controls: string[];
  timeline: null | { cycle: number; cycles: number; playing: boolean };
  you: boolean;
  progress: null | number;
  waiting: string;
  data: null | { name: string; note: string };
  lesson: null | { step: number; steps: number; title: string; text: string };
  cursor: string;
  bar: Key[];
  handles: Handle[];
}

/** An imported file. */
interface Data {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** A scene in full: what the engine's `open` takes. */
interface Scene {
  spec: string;
  data?: Data;
}

interface ExportOptions {
  width?: number;
  height?: number;
  /** The width in layout pixels that is scaled to `width`. Smaller gives larger type. */
  layoutWidth?: number;
  panel?: string;
  transparent?: boolean;
  /** A clip's length. */
  seconds?: number;
}

/** How the user follows and cancels a long call. */
interface Job {
  signal?: AbortSignal;
  progress?: (fraction: number) => void;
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
  infotrail: EventTarget & { ready: Promise<void> } & Record<string, any>;
  /** Set in the single file. `stage` is the stage's document. */
  infotrailArchive?: Archive & { stage: string };
  /** What the engine calls, in the stage. */
  infotrailHost: {
    webgl: boolean;
    started(call: Call): void;
    state(state: State): void;
    tick(cycle: number): void;
    svg(text: string): void;
    progress(fraction: number): void;
  };
}

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
