#!/usr/bin/env node
// The host for WGSL through Dawn, whose compiler is Tint, as in Chrome. See job.h.
const { readFileSync } = require("node:fs");
const { buffer: readAll } = require("node:stream/consumers");
const { create, globals } = require("webgpu");

const { GPUBufferUsage: Usage, GPUMapMode } = globals;
const JOB_HEADER_SIZE = 12;
const REPLY_HEADER_SIZE = 64;
const WORKGROUP_LIMITS = [
  "maxComputeWorkgroupStorageSize",
  "maxComputeWorkgroupSizeX",
  "maxComputeInvocationsPerWorkgroup",
];
const gpu = create(["backend=vulkan"]);

/**
 * Dawn polls without a pause while a promise is open, which takes a whole core while lavapipe compiles a shader
 * for its first dispatch. This sleeps for a millisecond between the polls.
 * @type {(work: Promise<void>) => Promise<void>}
 */
async function idleUntil(work) {
  const neverWoken = new Int32Array(new SharedArrayBuffer(4));
  const sleeper = setInterval(() => Atomics.wait(neverWoken, 0, 0, 1));
  await work;
  clearInterval(sleeper);
}

async function main() {
  const job = await readAll(process.stdin);
  const [groups, dispatches, size] = [0, 4, 8].map((offset) => job.readUInt32LE(offset));
  const operands = job.subarray(JOB_HEADER_SIZE);

  const adapter = await gpu.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) throw new Error("Dawn found no Vulkan device");
  const requiredLimits = Object.fromEntries(WORKGROUP_LIMITS.map((name) => [name, adapter.limits[name]]));
  const requiredFeatures = adapter.features.has("subgroups") ? ["subgroups"] : [];
  const device = await adapter.requestDevice({ requiredLimits, requiredFeatures });
  device.pushErrorScope("validation");
  const input = device.createBuffer({ size: operands.length, usage: Usage.STORAGE | Usage.COPY_DST });
  const output = device.createBuffer({ size, usage: Usage.STORAGE | Usage.COPY_SRC });
  const copy = device.createBuffer({ size, usage: Usage.MAP_READ | Usage.COPY_DST });
  device.queue.writeBuffer(input, 0, operands);
  const module = device.createShaderModule({ code: readFileSync(process.argv[2], "utf8") });
  const constants = "WGSL_OPTION" in process.env ? { [process.env.WGSL_OPTION]: 1 } : {};
  const pipeline = device.createComputePipeline({ layout: "auto", compute: { module, constants } });
  const buffers = device.createBindGroup({
    layout: pipeline.getBindGroupLayout(0),
    entries: [input, output].map((buffer, binding) => ({ binding, resource: { buffer } })),
  });
  const error = await device.popErrorScope();
  if (error) throw new Error(error.message);

  let seconds = Infinity;
  for (let i = 0; i < dispatches; i++) {
    const start = performance.now();
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, buffers);
    pass.dispatchWorkgroups(groups);
    pass.end();
    device.queue.submit([encoder.finish()]);
    const work = device.queue.onSubmittedWorkDone();
    await (i === 0 ? idleUntil(work) : work);
    seconds = Math.min(seconds, (performance.now() - start) / 1000);
  }
  const reply = Buffer.alloc(REPLY_HEADER_SIZE);
  reply.writeDoubleLE(seconds);
  reply.write(adapter.info.device, 8, REPLY_HEADER_SIZE - 9);

  const encoder = device.createCommandEncoder();
  encoder.copyBufferToBuffer(output, 0, copy, 0, size);
  device.queue.submit([encoder.finish()]);
  await copy.mapAsync(GPUMapMode.READ);
  process.stdout.write(Buffer.concat([reply, Buffer.from(copy.getMappedRange())]), () => process.exit());
}

main().catch((error) => {
  console.error(`dawn host: ${error.message}`);
  process.exit(1);
});
