// Runs a WebAssembly module of this crate, and exits with its status.
import { readFileSync } from "node:fs";

const print = (at, len) => process.stdout.write(new Uint8Array(instance.exports.memory.buffer).slice(at, at + len));
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host: { print } });
process.exitCode = instance.exports.start();
