/** The wasm, written into a module by the build: every bundler and host can serve that without being told how. */
export const base64: string;
