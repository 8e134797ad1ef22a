// Satellites among a few fixed masses: one leapfrog step on vectors of binary64, then a position to draw.
#include "softfloat64_vector.metal"
using namespace metal;

struct satellite {
    sf64x3 position, velocity; // two simd_double3 on the host
};

constant uint attractor_count = 4;
constant sf64 gravitational_constant = 6.6743e-11_sf64;

// Each attractor holds its position in x, y and z, and its mass in w. A threadgroup has four threads or more.
kernel void advance_orbits(device satellite *satellites [[buffer(0)]],
                           device const sf64x4 *attractors [[buffer(1)]],
                           constant sf64 &seconds [[buffer(2)]], constant sf64x3x3 &view [[buffer(3)]],
                           device float3 *kilometres [[buffer(4)]], uint index [[thread_position_in_grid]],
                           uint lane [[thread_index_in_threadgroup]]) {
    threadgroup sf64x4 nearby[attractor_count];
    if (lane < attractor_count) {
        nearby[lane] = attractors[lane];
        nearby[lane][3] *= gravitational_constant;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);

    satellite self = satellites[index];
    self.position += self.velocity * (seconds / 2);
    for (uint i = 0; i < attractor_count; i++) {
        const sf64x3 offset = sf64x3(nearby[i]) - self.position;
        const sf64 range = length(offset);
        self.velocity += offset * (seconds * nearby[i].w / (range * range * range));
    }
    self.position += self.velocity * (seconds / 2);
    satellites[index] = self;
    kilometres[index] = sf64x3_to_f32(view * self.position * 0.001_sf64);
}
