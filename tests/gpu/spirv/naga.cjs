// Takes a module through naga to WGSL, and back to SPIR-V. Usage: node naga.cjs IN.spv OUT.wgsl OUT.spv
const { readFileSync, writeFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");

/** @type {string[]} */
const [input, text, output] = process.argv.slice(2);

// Only `require` looks in NODE_PATH, and only `import` loads this package.
import(pathToFileURL(require.resolve("naga-wasm")).href).then(({ translate }) => {
  /** @type {string} */
  const wgsl = translate({ from: "spirv", to: "wgsl", source: readFileSync(input) });
  writeFileSync(text, wgsl);
  // naga writes SPIR-V only once every pipeline constant has its value, and this package cannot give them one.
  const source = wgsl.replace(/@id\(\d+\) override/g, "const");
  writeFileSync(output, translate({ from: "wgsl", to: "spirv", source }));
});
