// Runs globe.wgsl with WebGPU. The doubles go into their buffers as they are.
import { link } from "../../metal/ports/sf64.mjs";

const FILES = ["globe.wgsl", ...["", "_math", "_vector"].map((name) => `../../metal/ports/softfloat64${name}.wgsl`)];

/**
 * @param {GPUDevice} device
 * @param {Float64Array} places Latitude and longitude in degrees, and height in metres, of each of one or more.
 * @param {[number, number, number]} camera In metres from the Earth's centre.
 * @returns {Promise<Float32Array>} Each place's x, y and z from the camera, and one float of padding.
 */
export async function offsetsFromCamera(device, places, camera) {
  const [source, base, ...companions] = await Promise.all(
    FILES.map(async (file) => (await fetch(new URL(file, import.meta.url))).text()));
  const module = device.createShaderModule({ code: link(source, base, ...companions) });
  const pipeline = await device.createComputePipelineAsync({ layout: "auto", compute: { module } });

  const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const count = places.length / 3;
  const inputs = [places, Float64Array.of(...camera, 0)].map((doubles) => { // an sf64x3 takes four doubles
    const buffer = device.createBuffer({ size: doubles.byteLength, usage: STORAGE | COPY_DST });
    device.queue.writeBuffer(buffer, 0, doubles);
    return buffer;
  });
  const offsets = device.createBuffer({ size: 16 * count, usage: STORAGE | COPY_SRC });
  const readable = device.createBuffer({ size: 16 * count, usage: MAP_READ | COPY_DST });
  const entries = [...inputs, offsets].map((buffer, binding) => ({ binding, resource: { buffer } }));

  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.dispatchWorkgroups(Math.ceil(count / 64));
  pass.end();
  encoder.copyBufferToBuffer(offsets, 0, readable, 0, offsets.size);
  device.queue.submit([encoder.finish()]);
  await readable.mapAsync(GPUMapMode.READ);
  return new Float32Array(readable.getMappedRange());
}
