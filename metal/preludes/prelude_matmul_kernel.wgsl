// sf64: a compute shader that multiplies matrices.
// SPDX-License-Identifier: MIT
// `make metal` generates this file from metal/preludes/prelude_matmul_kernel.wgsl. Do not edit it.
//
// Join this text with that of softfloat64.wgsl, softfloat64_sum.wgsl and softfloat64_matmul.wgsl. Dispatch any
// number of workgroups along x.

@group(0) @binding(0) var<storage, read_write> c: array<sf64>;
@group(0) @binding(1) var<storage> a: array<sf64>;
@group(0) @binding(2) var<storage> b: array<sf64>;
@group(0) @binding(3) var<storage> job: sf64_matmul_job;

fn sf64_matmul_a(i: u32) -> sf64 { return a[i]; }
fn sf64_matmul_b(i: u32) -> sf64 { return b[i]; }
fn sf64_matmul_c(i: u32) -> sf64 { return c[i]; }
fn sf64_matmul_store(i: u32, x: sf64) { c[i] = x; }

@compute @workgroup_size(SF64_MATMUL_THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u,
        @builtin(local_invocation_index) index: u32) {
    sf64_matmul_group(job, group.x, groups.x, index);
}
