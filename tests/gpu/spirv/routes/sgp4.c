// sgp4 HOST SHADER [HOST SHADER]...
// Runs docs/examples/sgp4.wgsl on the CPU's doubles, and holds that to published states. Then each lowered
// form must give the CPU's bits. The CPU's copy is made from the text by sed, so that naga has no part in it.
#include "../../hosts/job.h"

#include <err.h>
#include <float.h>
#include <math.h>
#include <mpfr.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// ---- What WGSL provides

typedef double f64;
typedef double vec3d __attribute__((vector_size(32)));
#define vec3d(x, y, z) ((vec3d){x, y, z})
#define State(position, velocity) ((State){position, velocity})

// MPFR rounds correctly, as a lowered shader does, and libm may not.
static mpfr_t first, second;

static mpfr_ptr holding(mpfr_ptr number, f64 value) {
    mpfr_set_d(number, value, MPFR_RNDN);
    return number;
}

#define ROUNDED(name, ...) (mpfr_##name(first, __VA_ARGS__, MPFR_RNDN), mpfr_get_d(first, MPFR_RNDN))
static f64 wgsl_sin(f64 x) { return ROUNDED(sin, holding(first, x)); }
static f64 wgsl_cos(f64 x) { return ROUNDED(cos, holding(first, x)); }
static f64 wgsl_pow(f64 x, f64 y) { return ROUNDED(pow, holding(first, x), holding(second, y)); }
static f64 wgsl_atan2(f64 y, f64 x) { return ROUNDED(atan2, holding(first, y), holding(second, x)); }
static f64 wgsl_abs(f64 x) { return fabs(x); }
static f64 wgsl_max(f64 x, f64 y) { return fmax(x, y); }
static f64 clamp(f64 x, f64 low, f64 high) { return fmin(fmax(x, low), high); }

#include "sgp4.inc"

// ---- The checks

enum { GROUPS = 16, QUERIES = 64 * GROUPS };

// From the verification cases of Vallado and others, "Revisiting Spacetrack Report #3", 2006. The elements
// are in revolutions a day and in degrees. Satellite 5 is eccentric, 6251 is ordinary, and 88888 is about to
// fall.
static const struct {
    Query query;
    vec3d position;
} published[] = {
    {{{10.82419157, 0.1859667, 34.2682, 348.7242, 331.7664, 19.3264}, 0.28098e-4, 4320},
     {-9060.47373569, 4658.70952502, 813.68673153}},
    {{{15.56387291, 0.0030035, 58.0579, 54.0425, 139.1568, 221.1854}, 0.12808e-3, 2880},
     {1159.27802897, 5056.60175495, 4353.49418579}},
    {{{16.05824518, 0.0086731, 72.8435, 115.9689, 52.6988, 110.5714}, 0.66816e-4, 1440},
     {2742.55398832, -6079.67009123, -326.39012649}},
};
enum { PUBLISHED = sizeof published / sizeof *published };

static Query queries[QUERIES];
static State expected[QUERIES], found[QUERIES];

static Query in_radians(Query query) {
    query.orbit.motion *= 2 * M_PI / 1440;
    query.orbit.inclination *= M_PI / 180;
    query.orbit.node *= M_PI / 180;
    query.orbit.perigee *= M_PI / 180;
    query.orbit.anomaly *= M_PI / 180;
    return query;
}

// The perigees lie on both sides of 220 km and of 156 km, and the eccentricities on both sides of 1e-4.
static Query draw_query(void) {
    Query query = {.drag = 1e-4 * drand48(), .minutes = 1440 * drand48()};
    query.orbit.motion = 15 + 1.2 * drand48();
    query.orbit.eccentricity = 0.012 * cube(drand48());
    query.orbit.inclination = 180 * drand48();
    query.orbit.node = 360 * drand48();
    query.orbit.perigee = 360 * drand48();
    query.orbit.anomaly = 360 * drand48();
    return query;
}

static bool agrees(const char *host, const char *shader) {
    job_run(host, shader, (job_header){GROUPS, 1, sizeof found}, queries, sizeof queries, found);
    int wrong = 0;
    for (size_t i = 0; i < QUERIES; i++) {
        for (size_t k = 0; k < 3; k++) {
            wrong += found[i].position[k] != expected[i].position[k];
            wrong += found[i].velocity[k] != expected[i].velocity[k];
        }
    }
    printf("%s through %s: %d satellites, %d numbers wrong\n", shader, host, QUERIES, wrong);
    return wrong == 0;
}

int main(int argc, char **argv) {
    if (argc < 3 || argc % 2 == 0)
        errx(EXIT_FAILURE, "usage: sgp4 HOST SHADER [HOST SHADER]...");
    mpfr_init2(first, DBL_MANT_DIG);
    mpfr_init2(second, DBL_MANT_DIG);
    for (size_t i = 0; i < QUERIES; i++) {
        queries[i] = in_radians(i < PUBLISHED ? published[i].query : draw_query());
        expected[i] = propagate(queries[i]);
    }
    for (size_t i = 0; i < PUBLISHED; i++) {
        const vec3d miss = expected[i].position - published[i].position;
        const f64 millimetres = 1e6 * hypot(hypot(miss[0], miss[1]), miss[2]);
        if (!(millimetres < 0.1))
            errx(EXIT_FAILURE, "published case %zu is missed by %g mm", i, millimetres);
    }
    bool all_agree = true;
    for (int i = 1; i < argc; i += 2)
        all_agree &= agrees(argv[i], argv[i + 1]);
    return all_agree ? EXIT_SUCCESS : EXIT_FAILURE;
}
