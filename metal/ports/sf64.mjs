// sf64: links a WGSL or GLSL shader with the library. sf64.d.mts describes `link`, the one export.
// SPDX-License-Identifier: MIT

/** @typedef {"WGSL" | "GLSL"} Language */
/** @typedef {{name: string, text: string}} Item A directive, or a declaration outside any function. */
/** @typedef {{text: string, index: number, arm?: Arm}} Token */
/** @typedef {{end: number, isDead: boolean}} Arm An arm of an #if ends at an index, and is dead under #if 0. */

// No pattern here may scan the same text again from each of many starts: a minified shader is one long line.

const NAME = /\bsf64\w*/gi; // every name in the library starts so
const CALL = /\bsf64\w*\b(?=\s*\()/g;
const DIRECTIVE = /^[ \t]*#(?:.*\\\n)*.*/gm;

/** @type {(code: string, index: number) => number} */
const lineAt = (code, index) => code.slice(0, index).split("\n").length;

/** @type {(code: string, index: number, message: string) => Error} */
const faultAt = (code, index, message) => new Error(`sf64: line ${lineAt(code, index)}: ${message}`);

/** @type {(text: string) => string} */
const withPlainLines = (text) => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

// ---- Tokens

// Strings occur in directives, such as #include, and in GLSL's debugPrintfEXT. None goes past its line.
const STRING = /"(?:[^"\\\n]|\\.)*"?/;

/** @type {(text: string, language: Language) => string} Puts spaces for comments and strings, so nothing moves. */
function blankProse(text, language) {
  const lineComment = language === "WGSL" ? /\/\/.*/ : /\/\/(?:.*\\\n)*.*/;
  const opening = RegExp(`${STRING.source}|${lineComment.source}|/\\*`, "g");
  const inner = language === "WGSL" ? /\/\*|\*\/|$/g : /\*\/|$/g; // WGSL's block comments nest
  let blanked = "";
  for (let prose; (prose = opening.exec(text)); opening.lastIndex = blanked.length) {
    inner.lastIndex = opening.lastIndex;
    for (let depth = Number(prose[0] === "/*"); depth > 0; ) depth += inner.exec(text)?.[0] === "/*" ? 1 : -1;
    blanked += text.slice(blanked.length, prose.index);
    blanked += text.slice(prose.index, inner.lastIndex).replace(/[^\n]/g, " ");
  }
  return blanked + text.slice(blanked.length);
}

const TOKEN = RegExp([
  /#[ \t]*(?:define[ \t]+\w+(?:\([\w \t,]*\))?|\w*)/, // a directive's start, with a macro's name and parameters
  /0x(?:[\w.']|(?<=p)[+-])*|\.?\d(?:[\w.']|(?<=e)[+-])*/, // anything that starts like a number, with its exponent
  /\p{ID_Continue}+/u,
  /\+\+|--|&&|\|\||\^\^|(?:<<|>>|[-+*\/%&|^<>=!])=?/,
  /\\\n|\n|\S/,
].map(({ source }) => source).join("|"), "giu");

/** @type {(code: string) => Token[]} A line's end is a token only where it ends a directive. */
function tokensOf(code) {
  const tokens = [];
  let isInDirective = false;
  for (const { 0: text, index } of code.matchAll(TOKEN)) {
    if (text === "\n" ? isInDirective : text !== "\\\n") tokens.push({ text, index });
    isInDirective = text !== "\n" && (isInDirective || text.startsWith("#"));
  }
  return tokens;
}

/** @type {(token: Token | undefined, pattern: RegExp) => boolean} */
const is = (token, pattern) => token !== undefined && pattern.test(token.text);

const WORD = /^[\p{ID_Start}_]/u;
const OPERATOR = /^(?:(?:<<|>>|[-+*/%&|^<>])=?|[=!]=|\+\+|--|~)$/;
const NO_OPERATORS = "is beside an operator, and sf64 has none: call sf64_add, sf64_lt and the like";

// ---- Literals

const LITERAL = /^\.?\d.*_sf64$/i;
const DECIMAL = /^(?!0\d+$)(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i; // 017 would be octal
const HEXADECIMAL = /^0x(?=\.?[\da-f])([\da-f]*)(?:(?:\.([\da-f]*))?p([+-]?\d{1,4}))?$/i;
const BEFORE_UNARY_SIGN = /^(?:[(,=?:{]|return|#\s*define.*)$/;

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
  const code = blankProse(source, language);
  const tokens = tokensOf(code);
  let [expanded, done] = ["", 0];
  for (const [i, { text: literal, index }] of tokens.entries()) {
    if (!LITERAL.test(literal)) continue;
    const value = valueOf(literal.replace(/_sf64$/, ""));
    if (Number.isNaN(value)) {
      throw faultAt(code, index, `${literal} is not a number such as 0.1_sf64, 5_sf64, 1e-3_sf64 or 0x1.8p3_sf64`);
    }
    const first = is(tokens[i - 1], /^[+-]$/) && is(tokens[i - 2], BEFORE_UNARY_SIGN) ? i - 1 : i;
    if (is(tokens[first - 1], OPERATOR) || is(tokens[i + 1], OPERATOR)) {
      throw faultAt(code, index, `${literal} ${NO_OPERATORS}`);
    }
    const start = tokens[first].index;
    expanded += source.slice(done, start) + constantOf(tokens[first].text === "-" ? -value : value, language);
    expanded += code.slice(start, index).match(/\\?\n/g)?.join("") ?? ""; // the lines after a sign
    done = index + literal.length;
  }
  return expanded + source.slice(done);
}

// ---- Operators in GLSL
//
// Under GL_ES an sf64 is a uvec2, so a compiler applies an operator or a built-in function to its words, and in
// every version == compares bits. So this follows the declarations, to find each operand's type. A type is a
// name and then a [] for each dimension, or () for a function that returns it. An unknown type is empty.

const LIBRARY_TYPE = /^sf64(?:x\d\w*|_(?!bool|float)\w+)?(?:\[\])*$/; // those two are the language's own vectors
const READS_WORDS = /^(?:min|max|clamp|float|u?int|bool|[ib]?vec\d|(?:less|greater)Than(?:Equal)?|equal|notEqual)$/;
const DEEPEST_NESTING = 500; // of brackets, well within what JavaScript's stack allows
const KEYWORD_BEFORE_OPERAND = /^(?:return|else|do|case)$/;

/** @typedef {Map<string, {type: string, end: number}>} Scope A type is known only up to the end of its #if arm. */

/** The names that are in scope, with their types. A struct's field is named TYPE.FIELD. */
class Names {
  /** @type {Map<string, Scope[]>} The scopes that declare each name, with the innermost last. */
  #declarers = new Map();
  /** @type {Scope[]} */
  #scopes = [new Map()];

  open() {
    this.#scopes.push(new Map());
  }

  /** @type {() => Scope} Gives what the scope declared. The outermost is never closed. */
  close() {
    const scope = (this.#scopes.length > 1 && this.#scopes.pop()) || new Map();
    for (const name of scope.keys()) this.#declarers.get(name)?.pop();
    return scope;
  }

  /** @type {(name: string, type: string, end?: number) => void} Overloads that disagree leave the type unknown. */
  declare(name, type, end = Infinity) {
    const scope = this.#scopes[this.#scopes.length - 1];
    if (!this.#declarers.has(name)) this.#declarers.set(name, []);
    if (!scope.has(name)) this.#declarers.get(name)?.push(scope);
    scope.set(name, { type: (scope.get(name)?.type ?? type) === type ? type : "", end });
  }

  /** @type {(name: string, index: number) => string} */
  typeOf(name, index) {
    const declared = this.#declarers.get(name)?.at(-1)?.get(name);
    return declared && index < declared.end ? declared.type : "";
  }
}

/** @type {(tokens: Token[]) => Token[]} Gives each token its innermost arm, and drops those under #if 0. */
function withArms(tokens) {
  /** @type {Arm[]} */
  const arms = [];
  return tokens.flatMap((token, i) => {
    const ended = is(token, /^#\s*(?:el|endif)/) && arms.pop();
    if (ended) ended.end = token.index;
    if (is(token, /^#\s*(?:if|el)/)) {
      const isZero = is(tokens[i + 1], /^0$/) && is(tokens[i + 2], /^\n$/);
      arms.push({ end: Infinity, isDead: isZero || arms.at(-1)?.isDead === true });
    }
    return arms.at(-1)?.isDead ? [] : [{ ...token, arm: arms.at(-1) }];
  });
}

/** @type {(tokens: Token[], names: Names) => Token[]} Declares the shader's macros, and what they declare. */
function withoutDirectives(tokens, names) {
  let isInDirective = false;
  return tokens.filter(({ text }, i) => {
    const macro = /^#\s*define\s+(?!sf64)(\w+)$/.exec(text)?.[1];
    if (macro) names.declare(macro, is(tokens[i + 1], /^SF64_CONSTANT$/) ? "sf64" : "");
    if (isInDirective && is(tokens[i - 1], WORD) && /^(?!sf64)\w+$/i.test(text)) names.declare(text, "");
    isInDirective = text !== "\n" && (isInDirective || text.startsWith("#"));
    return !isInDirective && text !== "\n";
  });
}

/** @type {(parts: string, code: string) => void} Text that this cannot follow is left to the compiler. */
function refuseOperators(parts, code) {
  // Desktop GLSL lets a shader overload a built-in function, so there a name does not tell a call's type.
  const mayOverloadBuiltIns = /#\s*version\s+\d+\b(?![ \t]*es)/.test(code);
  const mayHideOverloads = mayOverloadBuiltIns || /#\s*include\b/.test(code);
  const names = new Names();
  const tokens = withoutDirectives([...tokensOf(parts), ...withArms(tokensOf(code))], names);
  let [at, depth] = [0, 0];
  const sees = (/** @type {RegExp} */ pattern, ahead = 0) => is(tokens[at + ahead], pattern);
  const seesMore = () => at < tokens.length && !sees(/^[)\]}]$/);

  /** @type {(callee?: string) => string} Reads from a bracket to its partner, and gives the last operand's type. */
  function readBracketed(callee = "") {
    if (++depth > DEEPEST_NESTING) throw faultAt(code, tokens[at].index, "too many brackets are open");
    let type = "";
    for (at++; seesMore(); ) type = readStatement(callee);
    at++;
    depth--;
    return type;
  }

  /** @type {() => {type: string, dimensions: string}} Reads a name or a parenthesis, with its suffixes. */
  function readOperand() {
    const { index } = tokens[at];
    let [type, dimensions] = [sees(WORD) ? names.typeOf(tokens[at++].text, index) : readBracketed(), ""];
    while (sees(/^[([.]$/)) {
      if (sees(/^\.$/)) {
        type = names.typeOf(`${type}.${tokens[at + 1]?.text}`, index);
        at += 2;
        continue;
      }
      const suffix = sees(/^\($/) ? "()" : "[]";
      readBracketed(suffix === "()" ? tokens[at - 1].text : "");
      type = type.endsWith(suffix) ? type.slice(0, -suffix.length) : "";
      dimensions += suffix;
    }
    return { type, dimensions };
  }

  /** @type {(first: number, type: string, callee: string) => string} Checks the operand that was just read. */
  function typeInPlace(first, type, callee) {
    if (!LIBRARY_TYPE.test(type)) return type;
    const { text, index } = tokens[first];
    const operand = `${text}${at > first + 1 ? "..." : ""}, an ${type},`;
    const operators = [tokens[first - 1], tokens[at]].filter((token) => is(token, OPERATOR));
    if (operators.length > 0 && type === "sf64_pair" && operators.every((token) => is(token, /^[=!]=$/))) return "";
    if (operators.length > 0) throw faultAt(code, index, `${operand} ${NO_OPERATORS}`);
    if (mayOverloadBuiltIns || !READS_WORDS.test(callee)) return type;
    throw faultAt(code, index, `${operand} goes to ${callee}, which reads only its words: call an sf64 function`);
  }

  /** @type {(owner: string, isStruct: boolean) => void} Reads the members of a struct or an interface block. */
  function readMembers(owner, isStruct) {
    names.open();
    readBracketed();
    for (const [member, { type, end }] of names.close()) {
      names.declare(`${owner}.${member}`, type, end);
      if (LIBRARY_TYPE.test(owner)) names.declare(`${owner}_${member}`, `${type}()`); // the accessor
      if (!isStruct && sees(/^;$/)) names.declare(member, type, end);
    }
    if (LIBRARY_TYPE.test(owner)) names.declare(`${owner}_make`, `${owner}()`);
  }

  /** @type {() => void} Reads the parenthesis of a loop or a function, and the body that sees what it declares. */
  function readHeadAndBody() {
    names.open();
    readBracketed();
    do readStatement("");
    while (sees(/^else$/));
    names.close();
  }

  /** @type {(callee: string) => string} Reads to a semicolon or the end of a body, or to a closing bracket. */
  function readStatement(callee) {
    let [declaredType, end, expectsName, lastType] = ["", Infinity, false, ""];
    /** @type {{name: string, type: string} | undefined} A variable's scope begins after its initialiser. */
    let variable;
    const declareVariable = () => variable && names.declare(variable.name, variable.type, end);
    while (seesMore()) {
      const [first, { text, arm }] = [at, tokens[at]];
      end = Math.min(end, arm?.end ?? Infinity);
      if (text === "{" && is(tokens[at - 1], WORD) && !is(tokens[at - 1], KEYWORD_BEFORE_OPERAND)) {
        [declaredType, expectsName] = [tokens[at - 1].text, true];
        readMembers(declaredType, is(tokens[at - 2], /^struct$/));
      } else if (text === "{") {
        names.open();
        readBracketed();
        names.close();
        break;
      } else if (text === "for" || (expectsName && sees(/^\($/, 1))) {
        const isKnown = expectsName && (!mayHideOverloads || text.startsWith("sf64"));
        if (isKnown) names.declare(text, `${declaredType}()`, end);
        at++;
        readHeadAndBody();
        break;
      } else if ((sees(WORD) && !sees(KEYWORD_BEFORE_OPERAND)) || sees(/^[([]$/)) {
        const { type, dimensions } = readOperand();
        const isType = sees(WORD) && is(tokens[first], WORD) && !dimensions.includes("()"); // or a qualifier
        if (isType) declaredType = text + dimensions;
        else if (expectsName) variable = { name: text, type: declaredType + dimensions };
        else lastType = typeInPlace(first, type, callee);
        expectsName = isType;
      } else {
        at++;
        if (text === ";") break;
        expectsName = text === "," && declaredType !== "";
        if (text !== ",") continue;
        declareVariable();
        [variable, lastType] = [undefined, ""];
      }
    }
    declareVariable();
    return lastType;
  }

  names.declare("SF64_CONSTANT", "sf64()");
  while (at < tokens.length) {
    if (seesMore()) readStatement("");
    else at++;
  }
}

// ---- Alignment in WGSL
//
// naga, the compiler of Firefox and wgpu, forgets that a member's @align aligns its whole struct. It would put
// the x of `struct { f: f32, x: sf64 }` at offset 4. So each member that holds an sf64 gets an @align of its own.

/** @typedef {{index: number, stated?: number, type: string[]}} Member `stated` is its own @align, if it has one. */

/** @type {(tokens: Token[]) => Map<string, Member[]>} Those of each struct. An alias has one, at the index -1. */
function membersOf(tokens) {
  const types = new Map();
  for (let at = 0; at < tokens.length; at++) {
    if (!is(tokens[at], /^(?:struct|alias)$/)) continue;
    /** @type {Member[]} */
    const members = tokens[at].text === "alias" ? [{ index: -1, type: [] }] : [];
    types.set(tokens[at + 1]?.text, members);
    let stated;
    for (at += 2; at < tokens.length && !is(tokens[at], /^[};]$/); at++) {
      const { text, index } = tokens[at];
      if (is(tokens[at + 1], /^:$/)) {
        members.push({ index, stated, type: [] });
        stated = undefined;
      } else if (text === "align" && is(tokens[at - 1], /^@$/)) {
        stated = is(tokens[at + 3], /^\)$/) ? parseInt(tokens[at + 2].text) : NaN;
      } else {
        members.at(-1)?.type.push(text);
      }
    }
  }
  return types;
}

/** @type {(type: string) => number} It is NaN for a type that is declared elsewhere, or a vector of an alias. */
function builtInAlignment(type) {
  if (/^(?:vec[34]|mat\dx[34])(?:h|<f16)/.test(type)) return 8;
  if (/^(?:vec[34]|mat\dx[34])(?:[fiu]|<[fiu]32)/.test(type)) return 16;
  return /^(?:(?:[fiu]32|f16|bool|atomic)\b|vec2|mat\dx2)/.test(type) ? 4 : NaN;
}

/** @type {(shader: string) => string} The shader includes the library's parts. */
function withAlignedMembers(shader) {
  const types = membersOf(tokensOf(blankProse(shader, "WGSL")));
  /** @type {Map<string, {bytes: number, holdsSf64: boolean}>} A figure below 8 need not be exact. */
  const known = new Map();

  /** @type {(type: string[]) => {bytes: number, holdsSf64: boolean}} The bytes are NaN if the text does not tell. */
  function layoutOf(type) {
    const name = type.find((text) => WORD.test(text) && text !== "array") ?? "";
    if (!types.has(name)) return { bytes: builtInAlignment(type.slice(type.indexOf(name)).join("")), holdsSf64: false };
    const layout = known.get(name) ?? { bytes: 4, holdsSf64: name === "sf64" };
    if (known.has(name)) return layout;
    known.set(name, layout);
    for (const member of types.get(name) ?? []) {
      const { bytes, holdsSf64 } = layoutOf(member.type);
      layout.bytes = Math.max(layout.bytes, member.stated ?? bytes);
      layout.holdsSf64 ||= holdsSf64;
    }
    return layout;
  }

  let [aligned, done] = ["", 0];
  for (const { index, stated, type } of [...types.values()].flat().sort((a, b) => a.index - b.index)) {
    const { bytes, holdsSf64 } = layoutOf(type);
    if (index < 0 || stated !== undefined || !holdsSf64 || Number.isNaN(bytes)) continue;
    aligned += `${shader.slice(done, index)}@align(${bytes}) `;
    done = index;
  }
  return aligned + shader.slice(done);
}

// ---- The library

const WGSL_OPTION = /^(?:override|const) SF64_(?:BRANCH_FREE|DOUBT_)/; // a shader may declare these itself

/** @type {(text: unknown, argument: number) => Language} */
function languageOf(text, argument) {
  if (typeof text === "string" && /\bfn sf64/.test(text)) return "WGSL";
  if (typeof text === "string" && /#define SF64_\w*GLSL\b/.test(text)) return "GLSL";
  const start = JSON.stringify(String(text).slice(0, 40));
  throw new Error(`sf64: argument ${argument} is not the text of a softfloat64 file in WGSL or GLSL: ${start}`);
}

/** @type {(text: string) => Item} The name is that of the macro or declaration, or empty. */
function itemOf(text) {
  const head = text.replace(/\[[^\]]*\]?|<[^>]*>?|(?:@\w+|\blayout)\s*\([^)]*\)?/g, " ");
  const pattern = text.startsWith("#") ? /^#\s*define\s+(\w+)/ : /\b(\w+)\b\s*[({=:;]/;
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
    throw faultAt(code, index, `${name} is not defined. Check its spelling, or pass the companion file that has it.`);
  }

  // Conditionals and precision statements always stay. So do overrides, which a pipeline may name.
  const staying = library.filter(({ name, text }) => !name.match(NAME) || /\boverride\b/.test(text));
  const used = new Set([code, ...staying.map(({ text }) => text)].join("\n").match(NAME));
  for (const name of used) texts.get(name)?.match(NAME)?.forEach((callee) => used.add(callee));

  const isReplaced = (/** @type {Item} */ { name, text }) => WGSL_OPTION.test(text) && own.has(name);
  const kept = library.filter((item) => (used.has(item.name) || staying.includes(item)) && !isReplaced(item));
  let parts = kept.map(({ text }) => `${text.replace(/\s+$/gm, "")}\n`).join("");
  const emptyConditional = /^#if.*\n(?:#el.*\n)*#endif\n/m;
  while (emptyConditional.test(parts)) parts = parts.replace(emptyConditional, "");
  return `// The parts of sf64 that this shader uses. SPDX-License-Identifier: MIT\n${parts}`;
}

/** @type {(code: string) => number} How many lines of GLSL must precede the library. */
function countPreamble(code) {
  const firstCode = code.replace(DIRECTIVE, (line) => " ".repeat(line.length)).search(/\S|$/);
  let [end, depth, mustPrecede] = [0, 0, false];
  for (const { 0: directive, index } of code.slice(0, firstCode).matchAll(DIRECTIVE)) {
    depth += Number(/^\s*#\s*if/.test(directive)) - Number(/^\s*#\s*endif/.test(directive));
    mustPrecede ||= /^\s*#\s*(?:version|extension|define\s+SF64_)/.test(directive);
    if (mustPrecede && depth === 0) [end, mustPrecede] = [index + directive.length, false];
  }
  return end > 0 ? lineAt(code, end) : 0;
}

/** @type {typeof import("./sf64.mjs").link} */
export function link(source, base, ...companions) {
  if (typeof source !== "string") throw new Error("sf64: argument 1 is not the text of a shader");
  const language = languageOf(base, 2);
  const files = [base, ...companions].map((text, i) => {
    if (languageOf(text, i + 2) !== language) throw new Error(`sf64: argument ${i + 2} is not ${language}`);
    return splitIntoItems(blankProse(withPlainLines(text), language));
  });
  if (!files[0].some(({ name }) => name === "sf64_add")) {
    throw new Error(`sf64: softfloat64.${language.toLowerCase()} must come before its companions`);
  }

  const shader = expandLiterals(withPlainLines(source), language);
  const code = blankProse(shader, language);
  if ((language === "WGSL" ? /^\s*#\s*version\b/ : /\bfn\s+\w+\s*\(/).test(code)) {
    throw new Error(`sf64: the library is ${language}, and the shader is not`);
  }
  const parts = partsUsedBy(files.flat(), code);
  if (language === "WGSL") return withAlignedMembers(`${shader}\n${parts}`);
  refuseOperators(parts, code);

  // A compiler reports the shader's lines as 0:N, and the library's as 1:N.
  const [lines, preamble] = [shader.split("\n"), countPreamble(code)];
  lines.splice(preamble, 0, `#line 1 1\n${parts}#line ${preamble + 1} 0`);
  return lines.join("\n");
}
