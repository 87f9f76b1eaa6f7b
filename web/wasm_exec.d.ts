// The script that starts a Go program. "make web" copies it from the Go toolchain.
declare module "*/wasm_exec.js";
