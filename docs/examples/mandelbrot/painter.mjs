// Computes strips of the Mandelbrot set with WebGL 2, in float or in sf64.
import { link } from "../../../metal/ports/sf64.mjs";

const LIBRARY = new URL("../../../metal/ports/softfloat64.glsl", import.meta.url);
export const MOST_STEPS = 2000;
export const ESCAPED = 256; // |z|^2 at which an orbit has left

// Each shader gives a pixel's number of steps and the binary32 bits of its last |z|^2. Both take the view as
// doubles, two words each, and find the pixel's point c with sf64.
const SHARED = `#version 300 es
precision highp float;
precision highp int;
uniform uvec2 left, top, spacing;
out uvec2 orbit;

sf64 from_double(uvec2 words) { return sf64_from_words(words.y, words.x); }
sf64 offset(float pixel) { return sf64_mul(sf64_from_i32(int(pixel)), from_double(spacing)); }
sf64 point_x() { return sf64_add(from_double(left), offset(gl_FragCoord.x)); }
sf64 point_y() { return sf64_sub(from_double(top), offset(gl_FragCoord.y)); }`;

/** @type {Record<string, string>} */
const MAIN = {
  float: `
void main() {
    float cx = sf64_to_f32(point_x()), cy = sf64_to_f32(point_y());
    float x = cx, y = cy, norm = 0.0;
    uint steps = 0u;
    for (; steps < ${MOST_STEPS}u && norm < ${ESCAPED}.0; steps++) {
        float xx = x * x, yy = y * y, xy = x * y;
        norm = xx + yy;
        x = xx - yy + cx;
        y = xy + xy + cy;
    }
    orbit = uvec2(steps, floatBitsToUint(norm));
}`,
  sf64: `
void main() {
    sf64 cx = point_x(), cy = point_y();
    sf64 x = cx, y = cy, norm = 0.0_sf64;
    uint steps = 0u;
    for (; steps < ${MOST_STEPS}u && sf64_lt(norm, ${ESCAPED}.0_sf64); steps++) {
        sf64 xx = sf64_mul(x, x), yy = sf64_mul(y, y), xy = sf64_mul(x, y);
        norm = sf64_add(xx, yy);
        x = sf64_add(sf64_sub(xx, yy), cx);
        y = sf64_add(sf64_add(xy, xy), cy);
    }
    orbit = uvec2(steps, sf64_to_f32_bits(norm));
}`,
};

const COVERING_TRIANGLE = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

const PALETTE = [[6, 12, 48], [24, 90, 180], [225, 245, 250], [255, 176, 40], [150, 36, 30]];

/** @type {(steps: number, norm: number) => number[]} Red, green, blue and alpha for an orbit. */
export function colour(steps, norm) {
  if (norm < ESCAPED) return [0, 0, 0, 255];
  const place = 6 * Math.log2(Math.max(1, steps + 5 - Math.log2(Math.log2(norm))));
  const [from, to] = [0, 1].map((next) => PALETTE[(Math.floor(place) + next) % PALETTE.length]);
  const blend = (1 - Math.cos(Math.PI * (place % 1))) / 2;
  return [...from.map((channel, i) => Math.round(channel + (to[i] - channel) * blend)), 255];
}

/** @type {(gl: WebGL2RenderingContext, fragment: string) => WebGLProgram} */
function compile(gl, fragment) {
  const program = gl.createProgram();
  /** @type {[GLenum, string][]} */
  const stages = [[gl.VERTEX_SHADER, COVERING_TRIANGLE], [gl.FRAGMENT_SHADER, fragment]];
  for (const [type, source] of stages) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(`${gl.getShaderInfoLog(shader)}`);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(`${gl.getProgramInfoLog(program)}`);
  return program;
}

/**
 * Gives up to `rows` rows of a canvas, from `row` down. The canvas's id names the arithmetic.
 * @typedef {(canvas: HTMLCanvasElement, view: import("./view.mjs").View, row: number, rows: number) => ImageData} Paint
 */

/** @type {() => Promise<Paint>} */
export async function createPainter() {
  const response = await fetch(LIBRARY);
  if (!response.ok) throw new Error(`Cannot load ${LIBRARY}`);
  const library = await response.text();
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) throw new Error("This page needs WebGL 2.");
  const programs = Object.fromEntries(
    Object.entries(MAIN).map(([name, main]) => [name, compile(gl, link(SHARED + main, library))]));
  const target = gl.createRenderbuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, target);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, target);

  return ({ id, width, height }, view, row, rows) => {
    if (row === 0) gl.renderbufferStorage(gl.RENDERBUFFER, gl.RG32UI, width, height);
    gl.useProgram(programs[id]);
    const spacing = view.width / width;
    const doubles = { left: view.x - view.width / 2, top: view.y + (spacing * height) / 2, spacing };
    for (const [name, value] of Object.entries(doubles)) {
      gl.uniform2uiv(gl.getUniformLocation(programs[id], name), new Uint32Array(Float64Array.of(value).buffer));
    }
    const strip = new ImageData(width, Math.min(rows, height - row));
    const words = new Uint32Array(strip.data.length);
    const floats = new Float32Array(words.buffer);
    gl.viewport(0, row, width, strip.height);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.readPixels(0, row, width, strip.height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, words);
    if (gl.isContextLost()) throw new Error("The browser took the GPU away. Reload the page.");
    for (let i = 0; i < words.length; i += 4) strip.data.set(colour(words[i], floats[i + 1]), i);
    return strip;
  };
}
