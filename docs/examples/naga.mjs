// Translates a shader from WGSL to SPIR-V, or back. It needs `npm install naga-wasm@30`.
import { readFileSync, writeFileSync } from "node:fs";
import { translate } from "naga-wasm";

/** @type {string[]} */
const [input, output] = process.argv.slice(2);
try {
  if (!output || input.endsWith(".wgsl") === output.endsWith(".wgsl")) {
    throw new Error("usage: node naga.mjs IN.wgsl OUT.spv, or node naga.mjs IN.spv OUT.wgsl");
  }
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
