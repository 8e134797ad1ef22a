// Prints the Metal text that naga, the shader compiler of Firefox and wgpu, makes of a WGSL shader.
// Usage: node naga.cjs SHADER [LIBRARY_FILE...]. With library files, the shader is linked first.
const { readFileSync } = require("node:fs");

/** @type {(files: string[]) => Promise<string>} */
async function metalOf(files) {
  const { translate } = await import(require.resolve("naga-wasm"));
  const { link } = await import("../../../metal/ports/sf64.mjs");
  const [shader, base, ...companions] = files.map((file) => readFileSync(file, "utf8"));
  // wgpu turns each override into a constant before it prints, and this build of naga lacks that step.
  const source = (base ? link(shader, base, ...companions) : shader).replace(/^override /gm, "const ");
  return translate({ from: "wgsl", to: "msl", source, options: { langVersion: [2, 1] } });
}

metalOf(process.argv.slice(2)).then(console.log, (error) => {
  console.error(error.formatted ?? error);
  process.exitCode = 1;
});
