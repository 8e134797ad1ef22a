// The kernel of docs/examples/nbody.comp, ported by hand. It follows softfloat64.glsl and softfloat64_vector.glsl.
layout(local_size_x = 64) in;
struct Body { sf64 x, y, z, mass; sf64x3 velocity; };
layout(std430, binding = 0) readonly buffer Before { Body before[]; };
layout(std430, binding = 1) writeonly buffer After { Body after[]; };
const sf64 STEP = SF64_CONSTANT(0x3F50624Du, 0xD2F1A9FCu), SOFTENING = SF64_CONSTANT(0x3E112E0Bu, 0xE826D695u);

void main() {
    Body self = before[gl_GlobalInvocationID.x];
    sf64x3 position = sf64x3_of(self.x, self.y, self.z), velocity = self.velocity;
    for (int i = 0; i < before.length(); i++) {
        sf64x3 offset = sf64x3_sub(sf64x3_of(before[i].x, before[i].y, before[i].z), position);
        sf64 squared = sf64_add(sf64x3_dot(offset, offset), SOFTENING);
        sf64 pull = sf64_div(sf64_mul(STEP, before[i].mass), sf64_mul(squared, sf64_sqrt(squared)));
        velocity = sf64x3_add(velocity, sf64x3_mul_scalar(offset, pull));
    }
    position = sf64x3_add(position, sf64x3_mul_scalar(velocity, STEP));
    after[gl_GlobalInvocationID.x] = Body(position.x, position.y, position.z, self.mass, velocity);
}
