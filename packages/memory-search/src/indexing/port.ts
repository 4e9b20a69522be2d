// The parts of Node's own types that are used, so that a program can import these without having Node's types.

/** Either end of the exchange with a thread, such as `parentPort`. */
export interface Port {
  on(event: string, listener: (message: unknown) => void): this;
  postMessage(message: unknown, transfer?: ArrayBuffer[]): void;
}

/** A `Worker`. */
export interface Thread extends Port {
  terminate(): Promise<unknown>;
}
