#!/usr/bin/env node
// sf64-link: runs `link` on a file, with the shader files that lie beside this one.
// SPDX-License-Identifier: MIT
/// <reference types="node" />
import { isUtf8 } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { extname, resolve } from "node:path";
import { parseArgs } from "node:util";
import { link } from "./sf64.mjs";

const USAGE = `usage: sf64-link SHADER [-o OUTPUT]
Expands the shader's _sf64 literals, and adds the parts of sf64 that it uses.
A file named *.wgsl is WGSL, and any other is GLSL. Without -o, the result is printed.`;

const PARTS = {
  wgsl: ["", "_math", "_vector", "_sum", "_sum_simd", "_matmul"],
  glsl: ["", "_math", "_vector", "_sum", "_matmul"],
};

/** @type {(suffix: "wgsl" | "glsl") => string[]} Each override becomes a constant, for naga's writers. */
const libraryIn = (suffix) => PARTS[suffix]
  .map((part) => readFileSync(new URL(`softfloat64${part}.${suffix}`, import.meta.url), "utf8"))
  .map((text) => text.replace(/^override /gm, "const "));

/** @type {(file: string) => string} */
function linkFile(file) {
  const suffix = extname(file).toLowerCase();
  if (suffix === ".hlsl" || suffix === ".metal") throw new Error("only WGSL and GLSL are linked: use #include");
  const bytes = readFileSync(file);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error("this is not UTF-8 text: save it as that");
  const [base, ...companions] = libraryIn(suffix === ".wgsl" ? "wgsl" : "glsl");
  return link(bytes.toString(), base, ...companions);
}

let subject = "sf64-link"; // of an error
try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { output: { type: "string", short: "o" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) {
    console.log(USAGE);
  } else {
    if (positionals.length !== 1) throw new Error(`name one shader\n${USAGE}`);
    [subject] = positionals;
    if (values.output && resolve(values.output) === resolve(subject)) throw new Error("the output would replace it");
    const linked = linkFile(subject);
    if (values.output === undefined) process.stdout.write(linked);
    else writeFileSync(values.output, linked);
  }
} catch (error) {
  console.error(`${subject}: ${/** @type {Error} */ (error).message.replace(/^sf64: /, "")}`);
  process.exitCode = 1;
}
