// Conversions and bitcasts. A number narrower than a word passes through one of 32 bits, as a whole vector,
// since a module may be allowed to do no more with it than to convert and store it.
#include "module.h"

static const Type *scalar_of(Module *m, const Type *type) {
    return type->opcode == OpTypeVector ? type_at(m, type->element) : type;
}

static uint32_t bitcast(Module *m, uint32_t to, uint32_t from, uint32_t value) {
    return renamed(m, to) == renamed(m, from) ? value : compute(m, OpBitcast, to, LIST(value));
}

// naga misreads a bitcast that changes the number of components, so these two shift a 64-bit integer's words.
static uint32_t integer_to_pair(Module *m, uint32_t type, uint32_t integer) {
    const uint32_t upper = compute(m, OpShiftRightLogical, type, LIST(integer, word_constant(m, 32)));
    const uint32_t low = compute(m, OpUConvert, words_type(m, 1), LIST(integer));
    const uint32_t high = compute(m, OpUConvert, words_type(m, 1), LIST(upper));
    return compute(m, OpCompositeConstruct, words_type(m, 2), LIST(low, high));
}

static uint32_t pair_to_integer(Module *m, uint32_t type, uint32_t pair) {
    const uint32_t wide = declare_type(m, OpTypeInt, LIST(64, 0));
    uint32_t words[2];
    for (uint32_t i = 0; i < COUNT(words); i++) {
        const uint32_t word = compute(m, OpCompositeExtract, words_type(m, 1), LIST(pair, i));
        words[i] = compute(m, OpUConvert, wide, LIST(word));
    }
    const uint32_t upper = compute(m, OpShiftLeftLogical, wide, LIST(words[1], word_constant(m, 32)));
    return bitcast(m, type, wide, compute(m, OpBitwiseOr, wide, LIST(upper, words[0])));
}

// The scalar of 32 bits that a narrower one passes through, and the instruction between them.
static uint32_t wide_scalar(Module *m, const Type *scalar, bool is_signed) {
    return scalar->opcode == OpTypeFloat ? declare_type(m, OpTypeFloat, LIST(32))
                                         : integer_type(m, is_signed);
}

static uint32_t resizing(const Type *scalar, bool is_signed) {
    const uint32_t of_integer = is_signed ? OpSConvert : OpUConvert;
    return scalar->opcode == OpTypeFloat ? OpFConvert : of_integer;
}

Parts to_words(Module *m, uint32_t value, bool is_signed) {
    const Type *type = type_of(m, value);
    if (type->is_lowered) {
        return split(m, value);
    }
    const Type *scalar = scalar_of(m, type);
    require(m, type->width != 0 && type->count <= 4);
    const uint32_t wide = type->width < 32 ? wide_scalar(m, scalar, is_signed) : scalar->id;
    if (type->width < 32) {
        value = compute(m, resizing(scalar, is_signed), vector_type(m, wide, type->count), LIST(value));
    }
    Parts parts = {type->count, type->width == 64, {0}};
    for (uint32_t i = 0; i < parts.count; i++) {
        const uint32_t part = parts.count > 1 ? compute(m, OpCompositeExtract, wide, LIST(value, i)) : value;
        parts.ids[i] =
            parts.are_pairs ? integer_to_pair(m, wide, part) : bitcast(m, words_type(m, 1), wide, part);
    }
    return parts;
}

uint32_t from_words(Module *m, const Type *type, Parts parts, bool is_signed) {
    const Type *scalar = scalar_of(m, type);
    const bool is_resized = !parts.are_pairs && type->width != 32; // naga's frexp has a 64-bit exponent
    const uint32_t wide = is_resized ? wide_scalar(m, scalar, is_signed) : scalar->id;
    for (uint32_t i = 0; i < parts.count && !type->is_lowered; i++) {
        parts.ids[i] = parts.are_pairs ? pair_to_integer(m, wide, parts.ids[i])
                                       : bitcast(m, wide, words_type(m, 1), parts.ids[i]);
    }
    if (!is_resized) {
        return join(m, type, parts);
    }
    const Type widened = {.id = vector_type(m, wide, parts.count), .count = type->count};
    return compute(m, resizing(scalar, is_signed), type->id, LIST(join(m, &widened, parts)));
}

uint32_t reinterpret(Module *m, const Type *type, uint32_t value) {
    const Type *source = type_of(m, value);
    if (source->count == type->count) {
        return from_words(m, type, to_words(m, value, false), false);
    }
    if ((source->is_lowered ? source : type)->count == 1) {
        return bitcast(m, type->id, source->id, value);
    }
    if (source->count > 4 || type->count > 4) {
        refuse(m, "casts doubles to or from a vector of more than four components");
    }
    // What is left is two doubles and four words.
    const uint32_t quad = words_type(m, 4);
    if (source->is_lowered) {
        const Parts pairs = split(m, value);
        return bitcast(m, type->id, quad, compute(m, OpCompositeConstruct, quad, (List){pairs.ids, 2}));
    }
    const uint32_t words = bitcast(m, quad, source->id, value);
    const uint32_t x = compute(m, OpVectorShuffle, words_type(m, 2), LIST(words, words, 0, 1));
    const uint32_t y = compute(m, OpVectorShuffle, words_type(m, 2), LIST(words, words, 2, 3));
    return join(m, type, (Parts){2, true, {x, y}});
}

// Flushes subnormals to zero if the entry point asks for that at this width. The parts are the bits of
// floats, even for halves. The least normal half is 2^-14, and the least normal float 2^-126.
static Parts flush_if_asked(Module *m, Parts floats, uint32_t width) {
    if (!has_control(m, ModeDenormFlushToZero, width)) {
        return floats;
    }
    const uint32_t least_normal = word_constant(m, width == 16 ? 0x38800000u : 0x00800000u);
    return call_each(m, ROUTINE_flushed, (Parts[]){floats, one_part(least_normal, false)}, 2);
}

// A float's type has a further operand if its encoding is not IEEE's. Float controls do not apply to it.
static const uint32_t *foreign_float(Module *m, const Type *type) {
    return defined_by(m, scalar_of(m, type)->id, OpTypeFloat, 4);
}

static bool is_bfloat(Module *m, const Type *type) {
    const uint32_t *definition = foreign_float(m, type);
    return definition != NULL && definition[3] == EncodingBFloat16;
}

// These two cast between a word and two bfloat16s, of which the first counts. A conversion by the device
// could flush subnormals, and a cast of one alone would need 16-bit integers.
static Parts bfloats_to_words(Module *m, uint32_t bfloats) {
    const uint32_t two = vector_type(m, scalar_of(m, type_of(m, bfloats))->id, 2);
    Parts parts = split(m, bfloats);
    for (uint32_t i = 0; i < parts.count; i++) {
        const uint32_t twice = compute(m, OpCompositeConstruct, two, LIST(parts.ids[i], parts.ids[i]));
        parts.ids[i] = compute(m, OpBitcast, words_type(m, 1), LIST(twice));
    }
    return parts;
}

static uint32_t bfloats_from_words(Module *m, const Type *type, Parts parts) {
    const uint32_t scalar = scalar_of(m, type)->id;
    for (uint32_t i = 0; i < parts.count; i++) {
        const uint32_t two = compute(m, OpBitcast, vector_type(m, scalar, 2), LIST(parts.ids[i]));
        parts.ids[i] = compute(m, OpCompositeExtract, scalar, LIST(two, 0));
    }
    return join(m, type, parts);
}

Parts widen(Module *m, uint32_t floats) {
    if (is_bfloat(m, type_of(m, floats))) {
        const Parts words = bfloats_to_words(m, floats);
        return call_each(m, ROUTINE_sf64_from_bf16_bits, &words, 1);
    }
    const Parts bits = flush_if_asked(m, to_words(m, floats, false), type_of(m, floats)->width);
    return call_each(m, ROUTINE_sf64_from_f32_bits, &bits, 1);
}

enum { NEAREST, DOWN, UP, TOWARD_ZERO }; // as sf64.h numbers them

// A conversion's own decoration overrides the entry point's mode.
static uint32_t rounding_mode(Module *m) {
    static const uint32_t decorated[] = {NEAREST, TOWARD_ZERO, UP, DOWN};
    if (decoration_of(m, operand(m, 2), DecorationFPRoundingMode) != NULL) {
        return decorated[decoration_value(m, operand(m, 2), DecorationFPRoundingMode) % COUNT(decorated)];
    }
    const bool is_ieee = foreign_float(m, result_type(m)) == NULL;
    return is_ieee && has_control(m, ModeRoundingRTZ, result_type(m)->width) ? TOWARD_ZERO : NEAREST;
}

static uint32_t narrow(Module *m, Parts doubles) {
    const Type *type = result_type(m);
    const uint32_t mode = rounding_mode(m);
    const Parts arguments[] = {doubles, one_part(word_constant(m, mode), false)};
    if (is_bfloat(m, type)) {
        return bfloats_from_words(m, type, call_each(m, ROUTINE_sf64_to_bf16_bits_r, arguments, 2));
    }
    if (foreign_float(m, type) != NULL) {
        refuse(m,
               "narrows a double to a float that is neither IEEE's nor bfloat16: convert it to float first");
    }
    const Parts floats =
        type->width == 32 && mode == NEAREST
            ? call_each(m, ROUTINE_sf64_to_f32_bits, arguments, 1)
            : call_each(m, type->width == 32 ? ROUTINE_sf64_to_f32_bits_r : ROUTINE_to_half, arguments, 2);
    return from_words(m, type, flush_if_asked(m, floats, type->width), false);
}

static uint32_t convert(Module *m, uint32_t routine, uint32_t routine_for_64_bits, bool is_signed) {
    const Type *type = result_type(m);
    const Parts source = to_words(m, operand(m, 3), is_signed);
    const bool is_long = source.are_pairs && type->width == 64;
    return from_words(m, type, call_each(m, is_long ? routine_for_64_bits : routine, &source, 1), is_signed);
}

uint32_t lower_conversion(Module *m) {
    switch (opcode_of(m->at)) {
    case OpConvertFToU:
        return convert(m, ROUTINE_sf64_to_u32, ROUTINE_sf64_to_u64, false);
    case OpConvertFToS:
        return convert(m, ROUTINE_sf64_to_i32, ROUTINE_sf64_to_i64, true);
    case OpConvertUToF:
        return convert(m, ROUTINE_sf64_from_u32, ROUTINE_sf64_from_u64, false);
    case OpConvertSToF:
        return convert(m, ROUTINE_sf64_from_i32, ROUTINE_sf64_from_i64, true);
    case OpFConvert:
        if (result_type(m)->is_lowered) {
            return join(m, result_type(m), widen(m, operand(m, 3)));
        }
        return narrow(m, split(m, operand(m, 3)));
    case OpBitcast:
        return reinterpret(m, result_type(m), operand(m, 3));
    default:
        return 0;
    }
}
