// sf64: a compute shader that multiplies matrices.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from metal/preludes/prelude_matmul_kernel.glsl. Do not edit it.
//
// Put this text after that of softfloat64.glsl, softfloat64_sum.glsl and softfloat64_matmul.glsl. Dispatch any
// number of workgroups along x.

layout(std430, binding = 0) buffer C { sf64 c[]; };
layout(std430, binding = 1) readonly buffer A { sf64 a[]; };
layout(std430, binding = 2) readonly buffer B { sf64 b[]; };
layout(std430, binding = 3) readonly buffer Job { sf64_matmul_job job; };
layout(local_size_x = 256) in;

sf64 sf64_matmul_a(uint i) { return a[i]; }
sf64 sf64_matmul_b(uint i) { return b[i]; }
sf64 sf64_matmul_c(uint i) { return c[i]; }
void sf64_matmul_store(uint i, sf64 x) { c[i] = x; }

void main() { sf64_matmul_group(job, gl_WorkGroupID.x, gl_NumWorkGroups.x); }
