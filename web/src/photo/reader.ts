// The page's end of the picture reader.

import readerAddress from "sudoku-tutor/photo.wasm?url";
import { compile } from "../engine/download";
import type { Corners, Failure, Found, Request } from "./protocol";
import ReaderWorker from "./worker?worker&inline";

let compiled: WebAssembly.Module | undefined;

/** Reads one picture. Closing it gives back the memory of its pixels, and stops any work. */
export class Reader {
  private readonly worker = new ReaderWorker();

  constructor(private readonly file: Blob) {}

  async read(corners?: Corners): Promise<Found | Failure> {
    try {
      compiled ??= await compile("picture reader", readerAddress);
    } catch (error) {
      return { kind: "fault", message: `the tutor cannot read pictures yet: ${(error as Error).message}` };
    }
    // The service worker then keeps the reader for offline use.
    void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep-reader"));
    this.worker.postMessage({ module: compiled, file: this.file, corners } satisfies Request);
    return new Promise((resolve) => {
      this.worker.onmessage = ({ data }: MessageEvent<Found | Failure>) => resolve(data);
      this.worker.onerror = () => resolve({ kind: "fault", message: "this browser would not run the picture reader" });
    });
  }

  close(): void {
    this.worker.terminate();
  }
}
