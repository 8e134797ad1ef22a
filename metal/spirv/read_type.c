// What the lowering needs to know of each type. Sizes only place padding, so one that wraps does no harm.
#include "module.h"

static uint32_t larger(uint32_t a, uint32_t b) { return a > b ? a : b; }

static void contain(Module *m, Type *whole, const Type *part) {
    whole->is_lowered |= part->is_lowered;
    whole->is_specialized |= part->is_specialized;
    whole->is_unsized |= part->is_unsized;
    whole->alignment = larger(whole->alignment, part->alignment);
    whole->scalar_size = larger(whole->scalar_size, part->scalar_size);
    whole->depth = larger(whole->depth, part->depth + 1);
    if (whole->is_lowered && whole->depth > MAX_DEPTH) {
        refuse(m, "is nested more than 32 deep");
    }
}

uint32_t size_of_member(Module *m, const Member *member) {
    const Type *type = type_at(m, member->type);
    if (type->opcode != OpTypeMatrix) {
        return type->size;
    }
    return member->matrix_stride * (member->is_row_major ? type_at(m, type->element)->count : type->count);
}

// Keeps a member, and every struct within it, from filling the padding at its end.
static void tighten(Module *m, Member *member) {
    Type *type = m->ids[member->type].type;
    while (type->opcode == OpTypeArray) {
        type = m->ids[type->element].type;
    }
    member->is_tight = true;
    if (type->opcode == OpTypeStruct && type->is_lowered && !type->is_tight) {
        type->is_tight = true;
        for (uint32_t i = 0; i < type->count; i++) {
            tighten(m, &type->members[i]);
        }
    }
}

// Whether another member starts within the padding of this one, which is an array, a matrix or a struct.
static bool is_overlapped(Module *m, const Type *whole, uint32_t index) {
    const Member *member = &whole->members[index];
    const Type *type = type_at(m, member->type);
    const uint32_t size = type->is_lowered && type->opcode > OpTypeVector ? size_of_member(m, member) : 0;
    const uint32_t end = whole->is_ordered && index + 1 < whole->count ? index + 2 : whole->count;
    for (uint32_t i = whole->is_ordered ? index + 1 : 0; size != 0 && i < end; i++) {
        const uint32_t offset = whole->members[i].offset;
        if (offset > member->offset && offset - member->offset < size) {
            return true;
        }
    }
    return false;
}

static void read_struct(Module *m, Type *type) {
    type->count = length_of(m->at) - 2;
    type->members = allocate(m, type->count * sizeof(Member));
    for (const Note *note = m->ids[type->id].notes; note != NULL; note = note->next) {
        const uint32_t *words = note->instruction;
        if (opcode_of(words) == OpMemberDecorate) {
            require(m, words[2] < type->count);
            Member *member = &type->members[words[2]];
            const uint32_t value = words[length_of(words) - 1];
            member->is_row_major |= words[3] == DecorationRowMajor;
            member->offset = words[3] == DecorationOffset ? value : member->offset;
            member->matrix_stride = words[3] == DecorationMatrixStride ? value : member->matrix_stride;
        }
    }
    type->is_ordered = true;
    for (uint32_t i = 0; i < type->count; i++) {
        Member *member = &type->members[i];
        member->type = m->at[2 + i];
        type->is_ordered &= i == 0 || member[-1].offset < member->offset;
        contain(m, type, type_at(m, member->type));
        type->size = larger(type->size, member->offset + size_of_member(m, member));
    }
    for (uint32_t i = 0; i < type->count; i++) {
        if (is_overlapped(m, type, i)) {
            tighten(m, &type->members[i]);
        }
    }
}

static void read_array(Module *m, Type *type) {
    type->element = operand(m, 2);
    contain(m, type, type_at(m, type->element));
    type->stride = decoration_value(m, type->id, DecorationArrayStride);
    type->is_unsized |= type->opcode == OpTypeRuntimeArray;
    type->count = 0;
    if (type->opcode == OpTypeArray) {
        const uint32_t *length = defined_by(m, operand(m, 3), OpConstant, 4);
        type->is_specialized |= length == NULL;
        type->count = length != NULL ? length[3] : 0;
    }
    type->size = type->count * type->stride;
}

static void read_vector_or_matrix(Module *m, Type *type) {
    const Type *part = type_at(m, operand(m, 2));
    const bool is_vector = type->opcode == OpTypeVector;
    const bool is_scalar = (part->opcode >= OpTypeBool && part->opcode <= OpTypeFloat) ||
                           part->opcode == OpTypePointer || part->opcode == OpTypeUntypedPointerKHR;
    require(m, is_vector ? is_scalar : part->opcode == OpTypeVector);
    contain(m, type, part);
    type->element = part->id;
    type->count = operand(m, 3);
    require(m, type->count >= 2);
    if (type->count > 4 && type->is_lowered) {
        refuse(m, "has more than four doubles in a row, which cannot be lowered");
    }
    type->width = part->width;
    type->size = type->count * part->size;
    if (is_vector && !type->is_lowered) {
        type->alignment *= type->count == 2 ? 2 : 4;
    }
}

void read_type(Module *m, Type *type) {
    *type = (Type){.id = m->at[1], .opcode = opcode_of(m->at), .count = 1, .alignment = 1};
    switch (type->opcode) {
    case OpTypeInt:
    case OpTypeFloat:
        type->width = operand(m, 2);
        type->size = type->alignment = type->scalar_size = larger(type->width / 8, 1);
        type->is_lowered = type->opcode == OpTypeFloat && type->width == 64;
        m->has_doubles |= type->is_lowered;
        break;
    case OpTypeVector:
    case OpTypeMatrix:
        read_vector_or_matrix(m, type);
        break;
    case OpTypeArray:
    case OpTypeRuntimeArray:
        read_array(m, type);
        break;
    case OpTypeStruct:
        read_struct(m, type);
        break;
    case OpTypePointer:
    case OpTypeForwardPointer:
    case OpTypeUntypedPointerKHR:
        type->storage = operand(m, 2);
        type->element = type->opcode == OpTypePointer ? type_at(m, operand(m, 3))->id : 0;
        type->size = type->alignment = type->scalar_size = 8;
        break;
    default:
        break;
    }
    // SPIR-V allows only one declaration of each scalar or vector type. So the output must use this id for
    // it, even if the lowering needs the type earlier.
    if (type->opcode >= OpTypeBool && type->opcode <= OpTypeVector && !type->is_lowered) {
        entry_for(m, type->opcode, operands_from(m, 2))->id = type->id;
    }
}
