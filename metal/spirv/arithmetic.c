// The core instructions that calculate or compare.
#include "module.h"

static const struct {
    uint32_t routine;
    bool is_negated;
} by_component[] = {[OpFNegate] = {ROUTINE_sf64_neg, false},
                    [OpFAdd] = {ROUTINE_sf64_add, false},
                    [OpFSub] = {ROUTINE_sf64_sub, false},
                    [OpFMul] = {ROUTINE_sf64_mul, false},
                    [OpFDiv] = {ROUTINE_sf64_div, false},
                    [OpFRem] = {ROUTINE_truncated_rest, false},
                    [OpFMod] = {ROUTINE_floored_rest, false},
                    [OpVectorTimesScalar] = {ROUTINE_sf64_mul, false},
                    [OpMatrixTimesScalar] = {ROUTINE_sf64_mul, false},
                    [OpIsNan] = {ROUTINE_sf64_isnan, false},
                    [OpIsInf] = {ROUTINE_sf64_isinf, false},
                    [OpFOrdEqual] = {ROUTINE_sf64_eq, false},
                    [OpFUnordEqual] = {ROUTINE_less_or_greater, true},
                    [OpFOrdNotEqual] = {ROUTINE_less_or_greater, false},
                    [OpFUnordNotEqual] = {ROUTINE_sf64_eq, true},
                    [OpFOrdLessThan] = {ROUTINE_sf64_lt, false},
                    [OpFUnordLessThan] = {ROUTINE_sf64_ge, true},
                    [OpFOrdGreaterThan] = {ROUTINE_sf64_gt, false},
                    [OpFUnordGreaterThan] = {ROUTINE_sf64_le, true},
                    [OpFOrdLessThanEqual] = {ROUTINE_sf64_le, false},
                    [OpFUnordLessThanEqual] = {ROUTINE_sf64_gt, true},
                    [OpFOrdGreaterThanEqual] = {ROUTINE_sf64_ge, false},
                    [OpFUnordGreaterThanEqual] = {ROUTINE_sf64_lt, true}};

uint32_t sized_routine(Module *m, uint32_t of_size_2, uint32_t size) {
    require(m, size >= 2 && size <= 4);
    return of_size_2 + size - 2;
}

Parts dot(Module *m, Parts a, Parts b) {
    const uint32_t routine = a.count == 1 ? ROUTINE_sf64_mul : sized_routine(m, ROUTINE_sf64x2_dot, a.count);
    return call(m, routine, (Parts[]){a, b}, 2);
}

// Each entry is the dot product of a row and a column of this length, as in sf64_vector.h.
static uint32_t multiply(Module *m, uint32_t length) {
    const Parts left = split(m, operand(m, 3));
    const Parts right = split(m, operand(m, 4));
    if (length == 0) {
        refuse(m, "is malformed");
    }
    const uint32_t rows = left.count / length;
    Parts product = {rows * (right.count / length), true, {0}};
    require(m, product.count <= MAX_PARTS);
    for (uint32_t i = 0; i < product.count; i++) {
        Parts row = {length, true, {0}};
        Parts column = row;
        for (uint32_t k = 0; k < length; k++) {
            row.ids[k] = left.ids[k * rows + i % rows];
            column.ids[k] = right.ids[i / rows * length + k];
        }
        product.ids[i] = dot(m, row, column).ids[0];
    }
    return join(m, result_type(m), product);
}

// naga writes != as the comparison that a NaN fails. WGSL leaves that case open, so it gets the meaning
// that it has in C, and x != x finds a NaN.
static uint32_t intended_opcode(const Module *m) {
    enum { GENERATOR_WORD = 2, NAGA = 28 };
    const bool is_wgsl_unequal = opcode_of(m->at) == OpFOrdNotEqual && m->words[GENERATOR_WORD] == NAGA;
    return is_wgsl_unequal ? OpFUnordNotEqual : opcode_of(m->at);
}

uint32_t lower_arithmetic(Module *m) {
    const uint32_t opcode = intended_opcode(m);
    if (opcode >= OpVectorTimesMatrix && opcode <= OpDot) {
        return multiply(m, opcode == OpOuterProduct ? 1 : type_of(m, operand(m, 3))->count);
    }
    if (opcode == OpFmaKHR) {
        const Parts terms[] = {split(m, operand(m, 3)), split(m, operand(m, 4)), split(m, operand(m, 5))};
        return join(m, result_type(m), call_each(m, ROUTINE_sf64_fma, terms, COUNT(terms)));
    }
    if (opcode >= COUNT(by_component) || by_component[opcode].routine == NO_ROUTINE) {
        return 0;
    }
    Parts arguments[2] = {split(m, operand(m, 3))};
    const uint32_t count = length_of(m->at) > 4 ? 2 : 1;
    if (count == 2) {
        arguments[1] = split(m, operand(m, 4));
    }
    const uint32_t result =
        join(m, result_type(m), call_each(m, by_component[opcode].routine, arguments, count));
    return by_component[opcode].is_negated ? compute(m, OpLogicalNot, operand(m, 1), LIST(result)) : result;
}
