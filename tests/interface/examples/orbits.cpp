// orbits.metal keeps the bits of the same steps on double.
#include "threadgroup.h"

#include "orbits.metal"

static sf64 wrap(double x) { return as_type<sf64>(x); }

static void advance(double *position, double *velocity, const double (*attractors)[4], double seconds) {
    for (int axis = 0; axis < 3; axis++) {
        position[axis] += velocity[axis] * (seconds / 2);
    }
    for (uint i = 0; i < attractor_count; i++) {
        const double *mass = attractors[i];
        const double offset[] = {mass[0] - position[0], mass[1] - position[1], mass[2] - position[2]};
        const double range = sqrt(offset[0] * offset[0] + offset[1] * offset[1] + offset[2] * offset[2]);
        for (int axis = 0; axis < 3; axis++) {
            velocity[axis] += offset[axis] * (seconds * (mass[3] * 6.6743e-11) / (range * range * range));
        }
    }
    for (int axis = 0; axis < 3; axis++) {
        position[axis] += velocity[axis] * (seconds / 2);
    }
}

int main() {
    const uint count = 8;
    const double seconds = 7.5;
    double masses[attractor_count][4], positions[count][3], velocities[count][3];
    sf64x4 attractors[attractor_count];
    satellite satellites[count] = {};
    for (uint i = 0; i < count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            satellites[i].position[axis] = wrap(positions[i][axis] = random_between(-4e7, 4e7));
            satellites[i].velocity[axis] = wrap(velocities[i][axis] = random_between(-3e3, 3e3));
        }
    }
    for (uint i = 0; i < attractor_count; i++) {
        for (int part = 0; part < 4; part++) {
            attractors[i][part] = wrap(masses[i][part] = random_between(0, part < 3 ? 4e8 : 6e24));
        }
    }

    const sf64x3x3 swap_x_and_y(sf64x3(0, 1, 0), sf64x3(1, 0, 0), sf64x3(0, 0, 1));
    float3 kilometres[count];
    for (int step = 0; step < 20; step++) {
        stand_in::run_threadgroup(count, [&](uint i) {
            advance_orbits(satellites, attractors, wrap(seconds), swap_x_and_y, kilometres, i, i);
        });
        for (uint i = 0; i < count; i++) {
            advance(positions[i], velocities[i], masses, seconds);
            for (int axis = 0; axis < 3; axis++) {
                expect_same("a position", satellites[i].position[axis], positions[i][axis]);
            }
            expect_same("what is drawn", kilometres[i].x, static_cast<float>(positions[i][1] * 0.001));
        }
    }
}
