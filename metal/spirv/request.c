// The requests of sf64_doubles.glsl and sf64_doubles.hlsl. Each is an Fma whose addend is a constant NaN. Its
// high word marks it, and its low word is the number of a function of the first operand, or of the first two.
#include "module.h"

enum { REQUEST_MARK = 0x7FFE5F64, FIRST_OWN_NUMBER = 128 }; // The lower numbers are those of GLSL.std.450.

static const uint32_t own_routines[] = {
    ROUTINE_sf64_exp10, ROUTINE_sf64_expm1, ROUTINE_sf64_log10, ROUTINE_sf64_log1p,     ROUTINE_sf64_rsqrt,
    ROUTINE_sf64_cbrt,  ROUTINE_sf64_sinpi, ROUTINE_sf64_cospi, ROUTINE_sf64_erf,       ROUTINE_sf64_erfc,
    ROUTINE_sf64_logb,  ROUTINE_sf64_hypot, ROUTINE_sf64_fmod,  ROUTINE_sf64_remainder, ROUTINE_sf64_fdim};

static uint32_t constant_word(const Module *m, uint32_t id) {
    const uint32_t *constant = defined_by(m, id, OpConstant, 4);
    return constant != NULL ? constant[3] : 0;
}

// The number that this addend holds, or 0. Some compilers fold the NaN to a constant, and others leave it as
// a pair of words that is packed or cast.
static uint32_t requested_number(const Module *m, uint32_t addend) {
    const uint32_t *folded = defined_by(m, addend, OpConstant, 5);
    if (folded != NULL) {
        return folded[4] == REQUEST_MARK ? folded[3] : 0;
    }
    const uint32_t *cast = defined_by(m, addend, OpBitcast, 4);
    const uint32_t *packed = defined_by(m, addend, OpExtInst, 6);
    const uint32_t source = cast != NULL ? cast[3] : packed != NULL ? packed[5] : 0;
    const uint32_t *pair = defined_by(m, source, OpConstantComposite, 5);
    pair = pair != NULL ? pair : defined_by(m, source, OpCompositeConstruct, 5);
    return pair != NULL && constant_word(m, pair[4]) == REQUEST_MARK ? constant_word(m, pair[3]) : 0;
}

uint32_t lower_request(Module *m) {
    const uint32_t number = operand(m, 4) == GlslFma ? requested_number(m, operand(m, 7)) : 0;
    if (number == 0) {
        return 0;
    }
    const uint32_t own = number - FIRST_OWN_NUMBER;
    const uint32_t routine = own < COUNT(own_routines) ? own_routines[own] : scalar_routine(number);
    if (routine == NO_ROUTINE) {
        refuse(m, "asks for a function of sf64_doubles that this sf64-spirv is too old to have");
    }
    const Parts arguments[] = {split(m, m->at[5]), split(m, m->at[6])};
    const uint32_t count = routine_at(m, routine)->parameters > 2 ? 2 : 1;
    return join(m, result_type(m), call_each(m, routine, arguments, count));
}
