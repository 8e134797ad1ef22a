// The instructions of GLSL.std.450.
#include "module.h"

enum { FIRST_ARGUMENT = 5 };

// Vulkan defines those from Radians on only for floats, but Slang and naga give them doubles.
static const uint32_t scalar_routines[] = {
    [GlslRound] = ROUTINE_sf64_rint,    [GlslRoundEven] = ROUTINE_sf64_rint,
    [GlslTrunc] = ROUTINE_sf64_trunc,   [GlslFAbs] = ROUTINE_sf64_abs,
    [GlslFSign] = ROUTINE_sf64_sign,    [GlslFloor] = ROUTINE_sf64_floor,
    [GlslCeil] = ROUTINE_sf64_ceil,     [GlslFract] = ROUTINE_sf64_fract,
    [GlslSqrt] = ROUTINE_sf64_sqrt,     [GlslInverseSqrt] = ROUTINE_inverse_root,
    [GlslFMin] = ROUTINE_sf64_min,      [GlslNMin] = ROUTINE_sf64_min,
    [GlslFMax] = ROUTINE_sf64_max,      [GlslNMax] = ROUTINE_sf64_max,
    [GlslFClamp] = ROUTINE_sf64_clamp,  [GlslNClamp] = ROUTINE_sf64_clamp,
    [GlslFMix] = ROUTINE_sf64_mix,      [GlslStep] = ROUTINE_sf64_step,
    [GlslFma] = ROUTINE_sf64_fma,       [GlslSmoothStep] = ROUTINE_smooth_step,
    [GlslLdexp] = ROUTINE_sf64_ldexp,   [GlslRadians] = ROUTINE_to_radians,
    [GlslDegrees] = ROUTINE_to_degrees, [GlslSin] = ROUTINE_sf64_sin,
    [GlslCos] = ROUTINE_sf64_cos,       [GlslTan] = ROUTINE_sf64_tan,
    [GlslAsin] = ROUTINE_sf64_asin,     [GlslAcos] = ROUTINE_sf64_acos,
    [GlslAtan] = ROUTINE_sf64_atan,     [GlslSinh] = ROUTINE_sf64_sinh,
    [GlslCosh] = ROUTINE_sf64_cosh,     [GlslTanh] = ROUTINE_sf64_tanh,
    [GlslAsinh] = ROUTINE_sf64_asinh,   [GlslAcosh] = ROUTINE_sf64_acosh,
    [GlslAtanh] = ROUTINE_sf64_atanh,   [GlslAtan2] = ROUTINE_sf64_atan2,
    [GlslPow] = ROUTINE_sf64_pow,       [GlslExp] = ROUTINE_sf64_exp,
    [GlslLog] = ROUTINE_sf64_log,       [GlslExp2] = ROUTINE_sf64_exp2,
    [GlslLog2] = ROUTINE_sf64_log2};

uint32_t scalar_routine(uint32_t function) {
    return function < COUNT(scalar_routines) ? scalar_routines[function] : NO_ROUTINE;
}

// Modf and Frexp give their second result in a struct, or through a pointer.
static uint32_t two_results(Module *m, uint32_t first_routine, uint32_t second_routine) {
    const Type *type = result_type(m);
    const Parts x = split(m, operand(m, FIRST_ARGUMENT));
    const Parts first = call_each(m, first_routine, &x, 1);
    const Parts second = call_each(m, second_routine, &x, 1);
    if (type->opcode == OpTypeStruct) {
        require(m, type->count == 2);
        const uint32_t fraction = join(m, type_at(m, type->members[0].type), first);
        const uint32_t rest = from_words(m, type_at(m, type->members[1].type), second, true);
        return compute(m, OpCompositeConstruct, type->id, LIST(fraction, rest));
    }
    // x may have been loaded through this pointer. SPIRV-Cross writes a call where its result is first used,
    // and there it loads x again. It gives a copy a variable at once, so one must come before the store.
    const uint32_t result = compute(m, OpCopyObject, type->id, LIST(join(m, type, first)));
    const uint32_t pointer = operand(m, FIRST_ARGUMENT + 1);
    store_result(m, pointer, from_words(m, type_at(m, type_of(m, pointer)->element), second, true));
    return result;
}

static Parts geometric(Module *m, uint32_t of_scalar, uint32_t of_size_2, const Parts *x, uint32_t count) {
    return call(m, x[0].count == 1 ? of_scalar : sized_routine(m, of_size_2, x[0].count), x, count);
}

static bool is_compound(uint32_t function) {
    return function == GlslDeterminant || function == GlslMatrixInverse ||
           (function >= GlslLength && function <= GlslRefract);
}

static Parts calculate(Module *m, uint32_t instruction, Parts *x, uint32_t count) {
    const uint32_t columns = type_of(m, operand(m, FIRST_ARGUMENT))->count;
    switch (instruction) {
    case GlslLength:
        return geometric(m, ROUTINE_sf64_abs, ROUTINE_sf64x2_length, x, count);
    case GlslDistance:
        return geometric(m, ROUTINE_scalar_distance, ROUTINE_sf64x2_distance, x, count);
    case GlslNormalize:
        return geometric(m, ROUTINE_sf64_sign, ROUTINE_sf64x2_normalize, x, count);
    case GlslCross:
        return call(m, ROUTINE_sf64x3_cross, x, count);
    case GlslDeterminant:
        return call(m, sized_routine(m, ROUTINE_sf64x2x2_determinant, columns), x, count);
    case GlslMatrixInverse:
        return call(m, sized_routine(m, ROUTINE_sf64x2x2_inverse, columns), x, count);
    case GlslFaceForward:
        return call_each(m, ROUTINE_facing, (Parts[]){x[0], dot(m, x[2], x[1])}, 2);
    case GlslReflect:
        return call_each(m, ROUTINE_reflected, (Parts[]){x[0], x[1], dot(m, x[1], x[0])}, 3);
    case GlslRefract:
        x[2] = x[2].are_pairs ? x[2] : widen(m, operand(m, FIRST_ARGUMENT + 2));
        return call_each(m, ROUTINE_refracted, (Parts[]){x[0], x[1], x[2], dot(m, x[1], x[0])}, 4);
    case GlslLdexp:
        return call_each(m, x[1].are_pairs ? ROUTINE_long_ldexp : ROUTINE_sf64_ldexp, x, count);
    default:
        return call_each(m, scalar_routine(instruction), x, count);
    }
}

uint32_t lower_extended(Module *m) {
    const uint32_t instruction = operand(m, 4);
    const uint32_t requested = lower_request(m);
    if (requested != 0) {
        return requested;
    }
    switch (instruction) {
    case GlslPackDouble2x32:
    case GlslUnpackDouble2x32:
        return reinterpret(m, result_type(m), operand(m, FIRST_ARGUMENT));
    case GlslModf:
    case GlslModfStruct:
        return two_results(m, ROUTINE_modf_fraction, ROUTINE_sf64_trunc);
    case GlslFrexp:
    case GlslFrexpStruct:
        return two_results(m, ROUTINE_frexp_fraction, ROUTINE_frexp_exponent);
    default:
        break;
    }
    if (!is_compound(instruction) && scalar_routine(instruction) == NO_ROUTINE) {
        refuse(m, "cannot be lowered for doubles");
    }
    const List values = operands_from(m, FIRST_ARGUMENT);
    Parts arguments[3] = {{0}};
    require(m, values.count <= COUNT(arguments));
    for (uint32_t i = 0; i < values.count; i++) {
        arguments[i] = to_words(m, values.words[i], true);
    }
    return join(m, result_type(m), calculate(m, instruction, arguments, values.count));
}
