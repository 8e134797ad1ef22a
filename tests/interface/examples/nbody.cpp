// nbody.metal and the same template on double keep identical states, step after step, and a planet orbits.
#include "kernel_test.h"

#include "nbody.metal"

constexpr int BODIES = 12, STEPS = 500;

template <typename T> struct state { body<T> bodies[BODIES]; };

static state<sf64> step_on_gpu(const state<sf64> &before) {
    state<sf64> after;
    for (uint index = 0; index < BODIES; index++) {
        nbody_step(before.bodies, after.bodies, BODIES, index);
    }
    return after;
}

static state<double> step_on_cpu(const state<double> &before) {
    state<double> after;
    for (uint index = 0; index < BODIES; index++) {
        after.bodies[index] = advance_body(before.bodies, BODIES, index, 0.001, 1e-6);
    }
    return after;
}

static state<double> simulate(state<double> cpu) {
    state<sf64> gpu = as_type<state<sf64>>(cpu);
    for (int step = 0; step < STEPS; step++) {
        gpu = step_on_gpu(gpu);
        cpu = step_on_cpu(cpu);
        for (int i = 0; i < BODIES; i++) {
            for (int axis = 0; axis < 3; axis++) {
                expect_same("a position", gpu.bodies[i].position[axis], cpu.bodies[i].position[axis]);
                expect_same("a velocity", gpu.bodies[i].velocity[axis], cpu.bodies[i].velocity[axis]);
            }
        }
    }
    return cpu;
}

int main() {
    state<double> cluster;
    for (body<double> &each : cluster.bodies) {
        for (int axis = 0; axis < 3; axis++) {
            each.position[axis] = random_between(-1, 1);
            each.velocity[axis] = random_between(-1, 1);
        }
        each.mass = random_between(0.1, 2);
    }
    simulate(cluster);

    // A massless planet on the unit circle around a unit mass turns by one radian in unit time.
    state<double> orbit = {{{{1, 0, 0}, {0, 1, 0}, 0}, {{0, 0, 0}, {0, 0, 0}, 1}}};
    const body<double> planet = simulate(orbit).bodies[0];
    const double angle = STEPS * 0.001;
    const double miss = hypot(planet.position[0] - cos(angle), planet.position[1] - sin(angle));
    printf("the planet is %g from its place\n", miss);
    return miss < 1e-3 ? 0 : 1;
}
