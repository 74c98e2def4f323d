// What miniquad's gl.js declares, as far as the plugin uses it.

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: WebAssembly.ModuleImports };
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: {
  main(): void;
  yellowline_samples(count: number): number;
};
/** Draws one frame now. */
declare function animation(): void;
declare function add_missing_functions_stabs(module: WebAssembly.Module): void;
