// What the page's JavaScript uses that the build supplies, or that only some browsers have.

declare module "*/micropython.mjs" {
  export function loadMicroPython(): Promise<{
    FS: { mkdirTree(path: string): void; writeFile(path: string, content: Uint8Array): void };
    pyimport(name: string): Record<string, (...texts: string[]) => string>;
  }>;
}

declare const Papa: { parse(text: string, options: { delimiter: string }): { data: string[][] } };

declare const OFFLINE: { build: string; files: string[] };

interface Navigator {
  audioSession?: { type: string };
}
