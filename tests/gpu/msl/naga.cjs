// Prints the Metal text that naga, the shader compiler of Firefox and wgpu, makes of a WGSL shader.
// Usage: node naga.cjs SHADER [LIBRARY_FILE...]. With library files, the shader is linked first.
const { readFileSync } = require("node:fs");

/** @type {(shader: string) => Promise<string>} */
async function metalOf(shader) {
  const { translate } = await import(require.resolve("naga-wasm"));
  // wgpu turns each override into a constant before it prints, and this build of naga lacks that step.
  const source = shader.replace(/^override /gm, "const ");
  return translate({ from: "wgsl", to: "msl", source, options: { langVersion: [2, 1] } });
}

/** @type {(files: string[]) => Promise<void>} */
async function main(files) {
  const { link } = await import("../../../metal/ports/sf64.mjs");
  const [shader, base, ...companions] = files.map((file) => readFileSync(file, "utf8"));
  console.log(await metalOf(base ? link(shader, base, ...companions) : shader));
}

exports.metalOf = metalOf;
if (require.main === module) {
  main(process.argv.slice(2)).catch((error) => {
    console.error(error.formatted ?? error);
    process.exitCode = 1;
  });
}
