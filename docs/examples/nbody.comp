// One step of gravity among bodies, on plain doubles. docs/spirv.md shows how to run it where there are none.
#version 450
layout(local_size_x = 64) in;
struct Body { dvec3 position; double mass; dvec3 velocity; };
layout(std430, binding = 0) readonly buffer Before { Body before[]; };
layout(std430, binding = 1) writeonly buffer After { Body after[]; };
const double STEP = 0.001lf, SOFTENING = 1e-9lf; // without lf, GLSL rounds a literal to float

void main() {
    precise Body self = before[gl_GlobalInvocationID.x];
    for (int i = 0; i < before.length(); i++) {
        dvec3 offset = before[i].position - self.position;
        double squared = dot(offset, offset) + SOFTENING;
        self.velocity += offset * (STEP * before[i].mass / (squared * sqrt(squared)));
    }
    self.position += STEP * self.velocity;
    after[gl_GlobalInvocationID.x] = self;
}
