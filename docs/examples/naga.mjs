// node naga.mjs IN OUT
// Translates a shader from WGSL to SPIR-V, or back, by the names of the files. It needs `npm install naga-wasm`.
import { readFileSync, writeFileSync } from "node:fs";
import { translate } from "naga-wasm";

/** @type {string[]} */
const [input, output] = process.argv.slice(2);
try {
  writeFileSync(
    output,
    input.endsWith(".wgsl")
      ? translate({ from: "wgsl", to: "spirv", source: readFileSync(input, "utf8") })
      : translate({ from: "spirv", to: "wgsl", source: readFileSync(input) }),
  );
} catch (error) {
  console.error(error.formatted ?? error.message);
  process.exitCode = 1;
}
