#!/usr/bin/env node
// sf64-link: runs `link` on a file, with the shader files that lie beside this one.
// SPDX-License-Identifier: MIT
/// <reference types="node" />
import { isUtf8 } from "node:buffer";
import { readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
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
  if (/^\.(?:hlsli?|slang|metal)$/.test(suffix)) throw new Error("only WGSL and GLSL are linked: use #include");
  const bytes = readFileSync(file);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error("this is not UTF-8 text: save it as that");
  if (bytes.includes("// The parts of sf64 that this shader uses.")) throw new Error("this is already linked");
  const [base, ...companions] = libraryIn(suffix === ".wgsl" ? "wgsl" : "glsl");
  return link(bytes.toString(), base, ...companions);
}

/** @type {(file: string, other: string) => boolean} Whatever links lead to them. The first must exist. */
function isSameFile(file, other) {
  const [a, b] = [statSync(file, { bigint: true }), statSync(other, { bigint: true, throwIfNoEntry: false })];
  return a.isFile() && a.dev === b?.dev && a.ino === b.ino;
}

/** @type {(file: string, text: string) => void} A write that fails leaves the file as it was. */
function save(file, text) {
  const old = statSync(file, { throwIfNoEntry: false });
  if (old && !old.isFile()) return writeFileSync(file, text); // a pipe or a device must not be replaced
  const target = old ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: old?.mode });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** @type {(subject: string, error: Error) => void} */
function report(subject, error) {
  console.error(`${subject}: ${error.message.replace(/^sf64: /, "")}`);
  process.exitCode = 1;
}

process.stdout.on("error", (error) => report("standard output", error));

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
    if (values.output === "") throw new Error("the output's name is empty");
    [subject] = positionals;
    const linked = linkFile(subject);
    if (values.output === undefined) {
      process.stdout.write(linked);
    } else {
      if (isSameFile(subject, values.output)) throw new Error("the output would replace it");
      subject = values.output;
      save(values.output, linked);
    }
  }
} catch (error) {
  report(subject, /** @type {Error} */ (error));
}
