// large_world.metal gives float(position - camera) as double does, near the camera and far from it.
#include "kernel_test.h"

#include "large_world.metal"

int main() {
    for (int i = 0; i < 20000; i++) {
        const double reach = ldexp(1.0, i % 64 - 16);
        double camera[3], position[3];
        for (int axis = 0; axis < 3; axis++) {
            camera[axis] = random_between(-1.5e11, 1.5e11);
            position[axis] = camera[axis] + random_between(-reach, reach);
        }
        world_position camera_buffer, positions[2] = {};
        memcpy(static_cast<void *>(&camera_buffer), camera, sizeof camera);
        memcpy(static_cast<void *>(&positions[1]), position, sizeof position);
        packed_float3 offsets[2];
        camera_relative(positions, camera_buffer, offsets, 1);
        expect_same("x", offsets[1].x, static_cast<float>(position[0] - camera[0]));
        expect_same("y", offsets[1].y, static_cast<float>(position[1] - camera[1]));
        expect_same("z", offsets[1].z, static_cast<float>(position[2] - camera[2]));
    }
}
