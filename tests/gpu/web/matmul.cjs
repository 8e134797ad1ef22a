// Runs the ready kernel of the matrix product on Dawn, within WebGPU's default limits.
// The arguments are its file and then the library's, which `link` joins.
const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { test } = require("node:test");
const dawn = require("./dawn.cjs");

const [M, N, K] = [70, 33, 20];
const SUBTRACT = 2;

/** @type {(length: number, step: number) => Float64Array} Doubles multiply and add these integers exactly. */
const integers = (length, step) => Float64Array.from({ length }, (_, i) => ((i * step) % 2000003) - 1e6);

test("the ready kernel subtracts a product", async () => {
  const device = await dawn.device;
  const [c, a, b] = [integers(M * N, 77773), integers(M * K, 104729), integers(K * N, 1299709)];
  const job = Uint32Array.of(0, N, 1, 0, 0, K, 1, 0, 0, N, 1, 0, M, N, K, 1, SUBTRACT);
  const buffers = [c, a, b, job].map((data) => {
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
    const buffer = device.createBuffer({ size: data.byteLength, usage });
    device.queue.writeBuffer(buffer, 0, data);
    return buffer;
  });
  const copy = device.createBuffer({ size: c.byteLength, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  const { link } = await import("../../../metal/ports/sf64.mjs");
  const [kernel, base, ...companions] = process.argv.slice(2).map((file) => readFileSync(file, "utf8"));
  const module = device.createShaderModule({ code: link(kernel, base, ...companions) });
  const pipeline = await device.createComputePipelineAsync({ layout: "auto", compute: { module } });
  const entries = buffers.map((buffer, binding) => ({ binding, resource: { buffer } }));

  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.dispatchWorkgroups(4);
  pass.end();
  encoder.copyBufferToBuffer(buffers[0], 0, copy, 0, c.byteLength);
  device.queue.submit([encoder.finish()]);
  await copy.mapAsync(GPUMapMode.READ);

  const expected = c.map((old, entry) => {
    const [row, column] = [Math.floor(entry / N), entry % N];
    return a.subarray(row * K, (row + 1) * K).reduce((sum, x, i) => sum - x * b[i * N + column], old);
  });
  assert.deepEqual(new Float64Array(copy.getMappedRange()), expected);
});
