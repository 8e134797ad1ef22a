// Tests metal/ports/sf64.mjs, with glslang, Tint and naga as the judges.
// Usage: node link.cjs WORK_FOLDER COMPANION...
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join, resolve } = require("node:path");
const { before, test } = require("node:test");
const { metalOf } = require("../msl/naga.cjs");
const { device } = require("./dawn.cjs");

const [work, ...companions] = process.argv.slice(2);
const [WGSL, GLSL] = ["wgsl", "glsl"].map((suffix) => ["", ...companions.map((name) => `_${name}`)]
  .map((name) => readFileSync(`metal/ports/softfloat64${name}.${suffix}`, "utf8")));
const VERSIONS = ["#version 300 es", "#version 330", "#version 450", "#version 450\n#define SF64_INT64"];

let link;
before(async () => ({ link } = await import("../../../metal/ports/sf64.mjs")));

// Each gives the compiler's errors.
function glslang(shaders) {
  mkdirSync(work, { recursive: true });
  shaders.forEach((shader, i) => writeFileSync(`${work}/${i}.vert`, shader));
  const { stdout, status } = spawnSync("glslangValidator", shaders.map((_, i) => `${work}/${i}.vert`));
  return status === 0 ? "" : `${stdout}`.match(/ERROR.*/g).join("\n");
}

async function tint(code) {
  const gpu = await device;
  gpu.pushErrorScope("validation");
  gpu.createShaderModule({ code });
  return (await gpu.popErrorScope())?.message ?? "";
}

test("a literal has the bits of the nearest double", () => {
  const cases = {
    "6378137.0": "415854A640000000",
    "0.1": "3FB999999999999A",
    "+5": "4014000000000000",
    "5.": "4014000000000000",
    "- .5": "BFE0000000000000",
    "-0": "8000000000000000",
    "1E+2": "4059000000000000",
    "-1e-3": "BF50624DD2F1A9FC",
    "9007199254740993": "4340000000000000",
    "9007199254740993.000000000000000000000001": "4340000000000001",
    "5e-324": "0000000000000001",
    "1e999": "7FF0000000000000",
    "0xFE": "406FC00000000000",
    "0x1.8p-3": "3FC8000000000000",
    "0x1p+60": "43B0000000000000",
    "0x1.00000000000000001p-1075": "0000000000000001",
  };
  for (const [digits, bits] of Object.entries(cases)) {
    const [hi, lo] = [bits.slice(0, 8), bits.slice(8)];
    assert.equal(link(`const A = ${digits}_sf64;`, WGSL[0]).split("\n")[0], `const A = sf64(0x${lo}u, 0x${hi}u);`);
  }
});

test("constants compile anywhere, and errors name the source's line", async () => {
  const wgsl = `diagnostic(off, derivative_uniformity); /* 1x_sf64 /* sf64_none() */ sf64_div( *//* sf64_div( */
    const A = -
        1.5_sf64; // sf64_none(2x_sf64) /*
    const N = 2*/* 3x_sf64 *//**/4; const TABLE = array(1_sf64, -2_sf64);
    fn sf64_own(x1_sf64: sf64) -> sf64 { return sf64_add(x1_sf64, TABLE[1]); }
    fn f() -> sf64 { if sf64_lt(sf64_own(A), A) { return -1_sf64; } return FAULT; }`;
  assert.equal(await tint(link(wgsl.replace("FAULT", "A"), ...WGSL)), "");
  assert.match(await tint(link(wgsl, ...WGSL)), /:6:\d+ .*FAULT/);

  const glsl = (version) => `${version} // sf64_none(2x_sf64) /*
    #ifndef SF64_PORTABLE /* sf64_div(
    */
    #define SF64_BRANCH_FREE 1
    #endif
    #define a -0.5_sf64
    const sf64 A = a, B = 2_sf64;
    sf64 sf64_own(sf64 x) { return sf64_add(x, A); }
    void main() { gl_PointSize = sf64_to_f32(sf64_own(FAULT)); }`;
  assert.equal(glslang(VERSIONS.map((version) => link(glsl(version).replace("FAULT", "B"), ...GLSL))), "");
  assert.match(glslang([link(glsl(VERSIONS[0]), ...GLSL)]), /^ERROR: 0:9: 'FAULT'/);
  assert.match(glslang([`${VERSIONS[0]}\n\n${link(glsl(""), ...GLSL)}`]), /^ERROR: 0:9: 'FAULT'/);

  const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  for (const texts of [[wgsl, ...WGSL], [glsl(VERSIONS[0]), ...GLSL]]) {
    const linked = link(...texts);
    assert.equal(link(...texts.map(windows)), linked);
    assert.doesNotMatch(linked, /sf64_(div|sin)\(\w/);
    assert.ok(linked.length < texts[1].length / 4, "only what is used is added");
  }
});

test("each function brings all that it needs", async () => {
  const names = new Set(WGSL.join("").match(/(?<=^fn )\w+/gm));
  assert.ok(names.has("sf64_add") && names.has("sf64_sin"));
  const shaders = [];
  for (const name of names) {
    const wgsl = link(`${name}\n`, ...WGSL).slice(name.length);
    assert.ok(wgsl.includes(`fn ${name}(`));
    assert.equal(await tint(wgsl), "", name);
    shaders.push(link(`${VERSIONS[shaders.length % VERSIONS.length]}\n#define USE ${name}\n`, ...GLSL));
  }
  assert.equal(glslang(shaders), "");
});

test("a pipeline may name an option that the shader does not use", async () => {
  const gpu = await device;
  const module = gpu.createShaderModule({ code: link("@compute @workgroup_size(1) fn main() {}", ...WGSL) });
  await gpu.createComputePipelineAsync({ layout: "auto", compute: { module, constants: { SF64_BRANCH_FREE: 1 } } });
});

// Runs sf64-link on a file of that name and content.
function command(name, content, ...options) {
  mkdirSync(work, { recursive: true });
  writeFileSync(`${work}/${name}`, content);
  return spawnSync(process.execPath, ["metal/ports/sf64-link.mjs", `${work}/${name}`, ...options], { encoding: "utf8" });
}

const KERNEL = `@group(0) @binding(0) var<storage, read_write> v: sf64x2;
  @compute @workgroup_size(1) fn main() { var s: sf64_acc; sf64_acc_add(&s, v.x); v.y = sf64_exp(0.1_sf64); }`;

test("the command finds the companions, and naga's writers take its output as it is", async () => {
  const { translate } = await import(require.resolve("naga-wasm"));
  const matmul = readFileSync("metal/ports/softfloat64_matmul_kernel.wgsl", "utf8");
  for (const shader of [KERNEL, `const SF64_BRANCH_FREE = true;\n${KERNEL}`, matmul]) {
    const source = command("kernel.wgsl", shader).stdout;
    assert.match(source, /^fn sf64_acc_|^fn sf64_matmul_group/m);
    assert.equal(await tint(source), "");
    for (const to of ["spirv", "msl", "hlsl"]) assert.ok(translate({ from: "wgsl", to, source }), to);
  }
  const shaders = VERSIONS.map((version) => `${version}\nvoid main() { gl_PointSize = sf64_to_f32(sf64_exp(1_sf64)); }`);
  assert.equal(glslang(shaders.map((shader) => command("point.vert", shader).stdout)), "");

  const glsl = command("matmul.comp", `#version 450\n${readFileSync("metal/ports/softfloat64_matmul_kernel.glsl")}`);
  assert.equal(spawnSync("glslangValidator", ["--stdin", "-S", "comp"], { input: glsl.stdout }).status, 0);
});

test("a shader that declares an option as an override keeps its pipeline constant", async () => {
  const gpu = await device;
  const shader = "override SF64_BRANCH_FREE = false; @compute @workgroup_size(1) fn main() { _ = sf64_sqrt(2_sf64); }";
  for (const code of [command("option.wgsl", shader).stdout, link(shader, ...WGSL)]) {
    const module = gpu.createShaderModule({ code });
    await gpu.createComputePipelineAsync({ layout: "auto", compute: { module, constants: { SF64_BRANCH_FREE: 1 } } });
  }
});

test("the command names the file and the cause of a fault", () => {
  const refuses = (cause, ...call) => {
    const { status, stdout, stderr } = command(...call);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, cause);
  };
  refuses(/bad.wgsl: line 2: 1e_sf64 is not a number/, "bad.wgsl", "\nconst A = 1e_sf64;");
  refuses(/wide.wgsl: .*not UTF-8/, "wide.wgsl", Buffer.from(KERNEL, "utf16le"));
  refuses(/kernel.hlsl: only WGSL and GLSL/, "kernel.hlsl", "");
  refuses(/kernel.txt: the library is GLSL/, "kernel.txt", KERNEL);
  refuses(/kernel.wgsl: the output would replace it/, "kernel.wgsl", KERNEL, "-o", `${work}/./kernel.wgsl`);
  refuses(/name one shader/, "kernel.wgsl", KERNEL, "another.wgsl");
  refuses(/kernel.slang: only WGSL and GLSL/, "kernel.slang", "");
  refuses(/whole.wgsl: this is already linked/, "whole.wgsl", link(KERNEL, ...WGSL));
  refuses(/output's name is empty/, "kernel.wgsl", KERNEL, "-o", "");
});

test("the command loses neither its input nor an earlier output", () => {
  const folder = mkdtempSync(join(tmpdir(), "sf64-link-"));
  const env = { ...process.env, NODE: process.execPath, LINK: resolve("metal/ports/sf64-link.mjs") };
  const shell = (script) => spawnSync("sh", ["-c", script], { cwd: folder, env, encoding: "utf8", timeout: 60_000 });
  const textOf = (name) => readFileSync(join(folder, name), "utf8");
  const run = '"$NODE" "$LINK" kernel.wgsl';
  writeFileSync(join(folder, "kernel.wgsl"), KERNEL);

  for (const alias of ["ln", "ln -s"]) {
    assert.match(shell(`${alias} kernel.wgsl alias; ${run} -o alias; rm alias`).stderr, /would replace it/);
    assert.equal(textOf("kernel.wgsl"), KERNEL);
  }

  const tooLarge = shell(`echo earlier >whole.wgsl; ulimit -f 1; ${run} -o whole.wgsl`);
  assert.equal(tooLarge.status, 1);
  assert.match(tooLarge.stderr, /^whole.wgsl: EFBIG/);
  assert.equal(textOf("whole.wgsl"), "earlier\n");
  assert.deepEqual(readdirSync(folder).sort(), ["kernel.wgsl", "whole.wgsl"]);
  assert.match(shell(`${run} 1<whole.wgsl`).stderr, /^standard output: .*\n$/);

  assert.equal(shell(`ln -s whole.wgsl alias && ${run} -o alias && test -L alias`).status, 0);
  assert.equal(textOf("whole.wgsl"), shell(run).stdout);
  assert.equal(shell(`${run} -o /dev/fd/1 | cat`).stdout, textOf("whole.wgsl"));
  rmSync(folder, { recursive: true });
});

test("a string holds no comment, literal or call", () => {
  for (const string of ['"https://a.example"', '"shaders/*.glsl"', '"\\" // "', '"1x_sf64 + sf64_none()"']) {
    const source = (one) => `void main() { debugPrintfEXT(${string}); f(sf64_sqrt(${one})); }`;
    const linked = link(source("1_sf64"), GLSL[0]);
    assert.ok(linked.endsWith(source("SF64_CONSTANT(0x3FF00000u, 0x00000000u)")), string);
    assert.match(linked, /^sf64 sf64_sqrt\(/m);
  }
  assert.match(link('#import "a//b.wgsl" // "\nconst A = /* " */ 1_sf64;', WGSL[0]), /^const A = .* sf64\(0x/m);
});

// Scanning again from each piece would take many minutes on each of these.
test("one long line links as many short ones do", () => {
  const long = (piece) => piece.repeat(Math.ceil(2 ** 21 / piece.length));
  const lines = [[`void main() { ${long("if(i<n)i++;")} }`, GLSL[0]], [`fn f() { ${long("if i<n{i++;}")} }`, WGSL[0]],
    ...["a", "1e+", '\\"'].map((piece) => [`sf64${piece} ${long(piece)} b;`, GLSL[0]])];
  for (const [line, library] of lines) assert.ok(link(line, library).includes(line));
});

// The body of a function, on line 9, among declarations of each kind.
const withBody = (version, body) => `${version}
    #define ONE 1_sf64
    struct Body { float mass; sf64 place, path[2]; };
    uniform Named { sf64 scale; float gain; } named;
    uniform Bare { sf64x2 corner; };
    const sf64 TABLE[2] = sf64_make[2](ONE, ONE); float x; sf64 twice(sf64 x) { return sf64_add(x, x); }
    float mixed(float x) { return x; } sf64 mixed(sf64 x) { return x; }
    void f(const in sf64 a, sf64[2] both, inout Body body, sf64_pair p, sf64x3 v, bool c, int i) { sf64 b = a, r;
    ${body}
    } void main() {}`;

test("in GLSL, an operator or a built-in function is refused wherever ES would apply it to the words", () => {
  const traps = ["r = a + b;", "r = -a;", "r *= 2u;", "r++;", "c = a == b;", "c = 0 < i ? r != a : c;", "r = ~b;",
    "r = 2u * (c ? a : b);", "r = ONE << 1;", "r = TABLE[i + 1] / 2u;", "c = both == TABLE;", "r = both[0] - 1u;",
    "r = 1u + sf64_sqrt(a);", "r = twice(a) % 2u;", "r = body.place | 1u;", "r = body.path[i] & 1u;",
    "r = named.scale * 2u;", "sf64x2 s = corner * 2u;", "r = sf64x3_z(v) ^ 1u;", "p += 1u;", "r = min(a, b);",
    "x = float(a);", "gl_Position = vec4(corner);", "for (sf64 x = a; c; x++) {}", "if (c) r = a; else r -= 1u;",
    "r = sf64_make(uvec2(1u)) + 1u;", "{ float a; } r = a\n+ 1u;", "Body all[2]; all[i].place--;",
    "sf64 s = a, t = s + 1u;",
  ];
  for (const body of traps) {
    assert.throws(() => link(withBody(VERSIONS[0], body), ...GLSL), /line 9: .*, an sf64.* (operator|words)/, body);
  }
  assert.throws(() => link(withBody("#version 450", "c = a == b;"), ...GLSL), /line 9: a, an sf64, is beside/);
  const linked = link(withBody(VERSIONS[0], "BODY(sf64_sqrt, sf64x3_z);"), ...GLSL);
  const unchecked = (body) => linked.replace(/BODY.*/, body);
  assert.equal(glslang(traps.map(unchecked)), "", "the compiler alone takes each of these");
});

test("operators on anything else are left alone", () => {
  const bodies = ["x += 1.0; r = c ? a : b;", "{ float a = 1.0, b = 2.0; x = a + b; }", "x = body.mass * named.gain;",
    "i = int(sf64_lo(a) + sf64_hi(both[i - 1])) + TABLE.length();", "c = sf64_lt(a, b) == c && !c;",
    "for (int a = 0; a < 2; a++) if (c) { i += a; } else i -= a; r = a;", "for (sf64 x; c;) r = x; x++;",
    "c = p == p; i = int(p != p);", "x = mixed(x) * 2.0;", "x = float(sf64_to_i32(a)) + min(sf64_to_f32(b), x);",
    "uvec4 words = uvec4(sf64_lo(a)) << 1;", "sf64_float3 u = sf64x3_to_f32(v); u = u * 2.0;", "if (c) ++i;",
    "i = sf64_frexp_result_exponent(sf64_frexp(a)) - 1;", "struct S { int a; } s; s.a++;",
    "\n#ifdef WIDE\nsf64 y = a;\n#else\nfloat y = 1.0; y += y;\n#endif\n", "\n#define SUM(a, b) (a + b)\n",
  ];
  const shaders = VERSIONS.flatMap((version) => bodies.map((body) => withBody(version, body)));
  shaders.push(`#version 450
    sf64 sqrt(sf64 x) { return sf64_sqrt(x); } sf64 min(sf64 a, sf64 b) { return sf64_min(a, b); }
    void main() { gl_PointSize = 2.0 * sqrt(2.0) + sf64_to_f32(min(1_sf64, 2_sf64)); }`);
  assert.equal(glslang(shaders.map((shader) => link(shader, ...GLSL))), "");
});

test("a name has its type only where the compiler is sure to see the declaration", () => {
  const either = (first, second) => `\n#ifndef DEEP\n${first}\n#else\n${second}\n#endif\n`;
  const square = either("return a * a;", "return sf64_to_f32(a);");
  const sources = [
    "uniform float a; void f() { sf64 a = sf64_from_f32(a * 2.0); }",
    `float f(${either("float a", "sf64 a")}) { ${square} }`,
    `float f(${either("float", "sf64")} a) { ${square} }`,
    `${either("float f(float a) {", "float f(sf64 a) {")} ${square} }`,
    `uniform float a; float f() { ${either("", "sf64 a = 1_sf64;")} ${square} }`,
    "void f(sf64 a) {\n#if 0\n#ifdef OLD\na++;\n#endif\na *= a;\n#endif\n}",
    `#define SQUARE(T) T square(T x) { return x * x; }
      SQUARE(float) sf64 square(sf64 x) { return sf64_mul(x, x); } float f() { return square(2.0) * 2.0; }`,
    "int f(sf64 a) { return int(0x7FE-sf64_to_i32(a)) + (a = a, 2) * 3; }",
    "struct sf64Options { int n; } p, q; bool f() { return p == q; }",
  ];
  const shaders = VERSIONS.flatMap((version) => sources.map((source) => `${version}\n${source}\nvoid main() {}`));
  assert.equal(glslang(shaders.map((shader) => link(shader, ...GLSL))), "");
  link("#include <common>\nsf64 pow2(sf64 x); float y = pow2(2.0) * 2.0;", GLSL[0]);

  const traps = [either("", "void f(sf64 a) { a++; }"), `sf64 a; void f() { ${either("", "a++;")} }`,
    "sf64 a; void f() {\n#if 0\n#else\na++;\n#endif\n}", `\n#ifndef GUARD\nsf64 a; ${either("", "")} a++;\n#endif`];
  for (const source of traps) assert.throws(() => link(source, GLSL[0]), /a, an sf64, is beside/, source);
});

test("a WGSL member whose alignment cannot be worked out is left alone", () => {
  for (const type of ["Imported", "vec4<Half>"]) {
    const source = `struct Outer { inner: Inner } struct Inner { a: ${type}, x: sf64 } alias Half = f16;`;
    assert.match(link(source, WGSL[0]), /^struct Outer { inner: Inner } .* @align\(8\) x: sf64/);
  }
});

test("naga lays a WGSL struct out as the specification and C do", async () => {
  const offsets = { sf64: 8, sf64_complex: 8, sf64x3: 16, sf64x2x2: 16, "array<sf64, 2>": 8, Alias: 8, Nested: 8,
    "array<Wide, 1>": 16, Stated: 32, sf64_pair: 4, f32: 4 };
  for (const [type, offset] of Object.entries(offsets)) {
    const source = link(`struct Outer { before: f32, /* x: sf64, */ x: ${type} }
      alias Alias = array<Nested, 2>;
      struct Nested { n: atomic<u32>, @size(8) y: sf64, }
      struct Wide { v: vec4f, y: sf64 }
      struct Stated { @align(32) y: sf64 }
      @group(0) @binding(0) var<storage, read_write> outer: Outer;
      @group(0) @binding(1) var<uniform> wide: Wide;
      @compute @workgroup_size(1) fn main() { outer.before = wide.v.x; }`, ...WGSL);
    assert.equal(await tint(source), "");
    const metal = await metalOf(source);
    const [, padding = "0"] = /struct Outer {\s*float before;(?:\s*char \w+\[(\d+)\])?/.exec(metal);
    assert.equal(4 + Number(padding), offset, type);
  }
});

test("bad input is refused with its cause", () => {
  const refuses = (cause, ...texts) => assert.throws(() => link(...texts), cause, texts[0]);
  for (const digits of ["1.0f", "1e", "1.2.3", "1_000", "1'000", "017", "0x", "0x1.8"]) {
    refuses(/line 2: .*_sf64 is not a number/, `\nconst A = ${digits}_sf64;`, WGSL[0]);
  }
  for (const use of ["a - 1_sf64", "f(a) -1_sf64", "1_sf64 * a", "a == -1_sf64", "a += 1_sf64", "1_sf64 != a"]) {
    refuses(/line 1: 1_sf64 is beside an operator/, `void main() { ${use}; }`, GLSL[0]);
  }
  refuses(/line 3: sf64_sin is not defined.*companion/, "\n\nfn f(x: sf64) -> sf64 { return sf64_sin(x); }", WGSL[0]);
  refuses(/line 2: too many brackets/, `\n${"(".repeat(100_000)}`, GLSL[0]);
  refuses(/must come before/, "", WGSL[1], WGSL[0]);
  refuses(/argument 1 is not/, undefined, WGSL[0]);
  refuses(/argument 2 is not.*undefined/, "");
  refuses(/argument 2 is not.*404/, "", "<title>404</title>");
  refuses(/argument 2 is not/, "", readFileSync("metal/ports/softfloat64.hlsl", "utf8"));
  refuses(/argument 3 is not WGSL/, "", WGSL[0], GLSL[1]);
  refuses(/library is WGSL/, "#version 300 es", WGSL[0]);
  refuses(/library is GLSL/, "fn main() {}", GLSL[0]);
});
