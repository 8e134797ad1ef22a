// Tests metal/ports/sf64.mjs, with glslang and Tint as the judges. Usage: node link.cjs WORK_FOLDER COMPANION...
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const { mkdirSync, readFileSync, writeFileSync } = require("node:fs");
const { before, test } = require("node:test");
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

test("bad input is refused with its cause", () => {
  const refuses = (cause, ...texts) => assert.throws(() => link(...texts), cause, texts[0]);
  for (const digits of ["1.0f", "1e", "1.2.3", "1_000", "1'000", "017", "0x", "0x1.8"]) {
    refuses(/line 2: .*_sf64 is not a number/, `\nconst A = ${digits}_sf64;`, WGSL[0]);
  }
  for (const use of ["a - 1_sf64", "f(a) -1_sf64", "1_sf64 * a", "a == -1_sf64", "a += 1_sf64", "1_sf64 != a"]) {
    refuses(/line 1: 1_sf64 is beside an operator/, `void main() { ${use}; }`, GLSL[0]);
  }
  refuses(/line 3: sf64_sin is not defined.*companion/, "\n\nfn f(x: sf64) -> sf64 { return sf64_sin(x); }", WGSL[0]);
  refuses(/must come before/, "", WGSL[1], WGSL[0]);
  refuses(/argument 1 is not/, undefined, WGSL[0]);
  refuses(/argument 2 is not.*undefined/, "");
  refuses(/argument 2 is not.*404/, "", "<title>404</title>");
  refuses(/argument 2 is not/, "", readFileSync("metal/ports/softfloat64.hlsl", "utf8"));
  refuses(/argument 3 is not WGSL/, "", WGSL[0], GLSL[1]);
  refuses(/library is WGSL/, "#version 300 es", WGSL[0]);
  refuses(/library is GLSL/, "fn main() {}", GLSL[0]);
});
