// Gives a test file a WebGPU device, as a browser would.
const { after } = require("node:test");
const { create, globals } = require("webgpu");

Object.assign(globalThis, globals);
exports.gpu = create(["backend=vulkan"]); // Dawn crashes if this is collected
exports.device = exports.gpu.requestAdapter().then((adapter) => adapter.requestDevice());
after(async () => (await exports.device).destroy());
