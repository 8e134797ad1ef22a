// sf64: links a WGSL or GLSL shader with the library. sf64.d.mts describes `link`, the one export.
// SPDX-License-Identifier: MIT

/** @typedef {"WGSL" | "GLSL"} Language */
/** @typedef {{name: string, text: string}} Item A directive, or a declaration outside any function. */

const NAME = /\bsf64\w*/gi; // every name in the library starts so
const CALL = /\bsf64\w*(?=\s*\()/g;
const DIRECTIVE = /^[ \t]*#(?:.*\\\n)*.*/gm;

/** @type {(code: string, index: number) => number} */
const lineAt = (code, index) => code.slice(0, index).split("\n").length;

/** @type {(text: string) => string} */
const withPlainLines = (text) => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

/** @type {(text: string, language: Language) => string} Puts spaces for comments, so that nothing moves. */
function blankComments(text, language) {
  const opening = language === "WGSL" ? /\/\/.*|\/\*/g : /\/\/(?:.*\\\n)*.*|\/\*/g;
  const inner = language === "WGSL" ? /\/\*|\*\/|$/g : /\*\/|$/g; // WGSL's block comments nest
  let blanked = "";
  for (let comment; (comment = opening.exec(text)); opening.lastIndex = blanked.length) {
    inner.lastIndex = opening.lastIndex;
    for (let depth = Number(comment[0] === "/*"); depth > 0; ) depth += inner.exec(text)?.[0] === "/*" ? 1 : -1;
    blanked += text.slice(blanked.length, comment.index);
    blanked += text.slice(comment.index, inner.lastIndex).replace(/[^\n]/g, " ");
  }
  return blanked + text.slice(blanked.length);
}

// ---- Literals

// A word that starts like a number and ends in _sf64, with the signs of its exponent.
const LITERAL = /(?<![\w.])\.?\d(?:[\w.']|(?<=[ep])[+-])*_sf64\b/gi;
const DECIMAL = /^(?!0\d+$)(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i; // 017 would be octal
const HEXADECIMAL = /^0x(?=\.?[\da-f])([\da-f]*)(?:(?:\.([\da-f]*))?p([+-]?\d{1,4}))?$/i;
const UNARY_SIGN = /[+-](?<=(?:[(,=?:{]|\breturn|#\s*define\s+\w+(?:\(.*\))?\s)[\s\\]*.)\s*$/;
const OPERATOR_BEFORE = /(?:[-+*/%<>]=?|[=!]=)\s*$/;
const OPERATOR_AFTER = /^\s*(?:[-+*/%<>]|[=!]=)/;

/** @type {(digits: string) => number} The nearest double, or NaN for a malformed number. */
function valueOf(digits) {
  const hexadecimal = HEXADECIMAL.exec(digits);
  if (!hexadecimal) return DECIMAL.test(digits) ? Number(digits) : NaN;
  const [, whole, fraction = "", exponent = "0"] = hexadecimal;
  const significand = BigInt(`0x${whole}${fraction}`);
  const power = BigInt(Number(exponent) - 4 * fraction.length);
  return Number(power < 0 ? `${significand * 5n ** -power}e${power}` : significand << power); // rounds once
}

/** @type {(value: number, language: Language) => string} */
function constantOf(value, language) {
  const bytes = new DataView(new ArrayBuffer(8));
  bytes.setFloat64(0, value);
  const [hi, lo] = [0, 4].map((at) => `0x${bytes.getUint32(at).toString(16).toUpperCase().padStart(8, "0")}u`);
  return language === "GLSL" ? `SF64_CONSTANT(${hi}, ${lo})` : `sf64(${lo}, ${hi})`;
}

/** @type {(source: string, language: Language) => string} */
function expandLiterals(source, language) {
  const code = blankComments(source, language);
  let [expanded, done] = ["", 0];
  for (const { 0: literal, index } of code.matchAll(LITERAL)) {
    const fault = (/** @type {string} */ why) => new Error(`sf64: line ${lineAt(code, index)}: ${literal} ${why}`);
    const value = valueOf(literal.replace(/_sf64$/, ""));
    if (Number.isNaN(value)) throw fault("is not a number such as 0.1_sf64, 5_sf64, 1e-3_sf64 or 0x1.8p3_sf64");
    const sign = UNARY_SIGN.exec(code.slice(done, index))?.[0] ?? "";
    const [start, end] = [index - sign.length, index + literal.length];
    // In GLSL ES an sf64 is a uvec2, so the compiler would take an operator and apply it to the words.
    if (OPERATOR_BEFORE.test(code.slice(done, start)) || OPERATOR_AFTER.test(code.slice(end))) {
      throw fault("is beside an operator, and sf64 has none: call sf64_add, sf64_lt and the like");
    }
    expanded += source.slice(done, start) + constantOf(sign.startsWith("-") ? -value : value, language);
    expanded += sign.replace(/[^\n]/g, "");
    done = end;
  }
  return expanded + source.slice(done);
}

// ---- The library

/** @type {(text: unknown, argument: number) => Language} */
function languageOf(text, argument) {
  if (typeof text === "string" && /\bfn sf64/.test(text)) return "WGSL";
  if (typeof text === "string" && /#define SF64_\w*GLSL\b/.test(text)) return "GLSL";
  const start = JSON.stringify(String(text).slice(0, 40));
  throw new Error(`sf64: argument ${argument} is not the text of a softfloat64 file in WGSL or GLSL: ${start}`);
}

/** @type {(text: string) => Item} The name is that of the macro or declaration, or empty. */
function itemOf(text) {
  const head = text.replace(/\[.*?\]|<.*?>|(?:@\w+|\blayout)\s*\(.*?\)/g, " ");
  const pattern = text.startsWith("#") ? /^#\s*define\s+(\w+)/ : /(\w+)\s*[({=:;]/;
  return { name: pattern.exec(head)?.[1] ?? "", text };
}

/** @type {(code: string) => Item[]} A directive inside a declaration is part of it. */
function splitIntoItems(code) {
  const items = [];
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of code.matchAll(RegExp(`${DIRECTIVE.source}|[{;]|}(?:\\s*;)?`, "gm"))) {
    depth += Number(mark === "{") - Number(mark.startsWith("}"));
    if (depth > 0 || (mark.includes("#") && /\S/.test(code.slice(start, index)))) continue;
    items.push(itemOf(code.slice(start, index + mark.length).trim()));
    start = index + mark.length;
  }
  return items;
}

/** @type {(library: Item[], code: string) => string} What `code` needs, in the library's order. */
function partsUsedBy(library, code) {
  /** @type {Map<string, string>} All that stands under each name: its prototype, and its body in each #if arm. */
  const texts = new Map();
  for (const { name, text } of library) texts.set(name, `${texts.get(name) ?? ""}\n${text}`);

  const own = new Set(splitIntoItems(code).map(({ name }) => name));
  for (const { 0: name, index } of code.matchAll(CALL)) {
    if (texts.has(name) || own.has(name)) continue;
    throw new Error(`sf64: line ${lineAt(code, index)}: ${name} is not defined. ` +
                    "Check its spelling, or pass the companion file that has it.");
  }

  // Conditionals and precision statements always stay. So do overrides, which a pipeline may name.
  const staying = library.filter(({ name, text }) => !name.match(NAME) || /\boverride\b/.test(text));
  const used = new Set([code, ...staying.map(({ text }) => text)].join("\n").match(NAME));
  for (const name of used) texts.get(name)?.match(NAME)?.forEach((callee) => used.add(callee));

  const kept = library.filter((item) => used.has(item.name) || staying.includes(item));
  let parts = kept.map(({ text }) => `${text.replace(/\s+$/gm, "")}\n`).join("");
  const emptyConditional = /^#if.*\n(?:#el.*\n)*#endif\n/m;
  while (emptyConditional.test(parts)) parts = parts.replace(emptyConditional, "");
  return `// The parts of sf64 that this shader uses. SPDX-License-Identifier: MIT\n${parts}`;
}

/** @type {(code: string) => number} How many lines of GLSL must precede the library. */
function countPreamble(code) {
  const firstCode = code.replace(DIRECTIVE, (line) => " ".repeat(line.length)).search(/\S|$/);
  let [lines, depth, mustPrecede] = [0, 0, false];
  for (const { 0: directive, index } of code.slice(0, firstCode).matchAll(DIRECTIVE)) {
    depth += Number(/^\s*#\s*if/.test(directive)) - Number(/^\s*#\s*endif/.test(directive));
    mustPrecede ||= /^\s*#\s*(?:version|extension|define\s+SF64_)/.test(directive);
    if (mustPrecede && depth === 0) [lines, mustPrecede] = [lineAt(code, index + directive.length), false];
  }
  return lines;
}

/** @type {typeof import("./sf64.mjs").link} */
export function link(source, base, ...companions) {
  if (typeof source !== "string") throw new Error("sf64: argument 1 is not the text of a shader");
  const language = languageOf(base, 2);
  const files = [base, ...companions].map((text, i) => {
    if (languageOf(text, i + 2) !== language) throw new Error(`sf64: argument ${i + 2} is not ${language}`);
    return splitIntoItems(blankComments(withPlainLines(text), language));
  });
  if (!files[0].some(({ name }) => name === "sf64_add")) {
    throw new Error(`sf64: softfloat64.${language.toLowerCase()} must come before its companions`);
  }

  const shader = expandLiterals(withPlainLines(source), language);
  const code = blankComments(shader, language);
  if ((language === "WGSL" ? /^\s*#\s*version\b/ : /\bfn\s+\w+\s*\(/).test(code)) {
    throw new Error(`sf64: the library is ${language}, and the shader is not`);
  }
  const parts = partsUsedBy(files.flat(), code);
  if (language === "WGSL") return `${shader}\n${parts}`;

  // A compiler reports the shader's lines as 0:N, and the library's as 1:N.
  const [lines, preamble] = [shader.split("\n"), countPreamble(code)];
  lines.splice(preamble, 0, `#line 1 1\n${parts}#line ${preamble + 1} 0`);
  return lines.join("\n");
}
