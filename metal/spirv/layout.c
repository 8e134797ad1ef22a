// The types that hold doubles in buffers and stage interfaces, at the offsets and locations that they had.
//
// An array of uvec2 suits a storage buffer. A uniform buffer's arrays need a stride of 16, and a location
// holds four words, so there a vector is made of uvec4. In a uniform struct it is split into members instead,
// since another may follow a dvec3 within 32 bytes. Gaps are filled, since GLSL ES cannot state an offset.
#include "module.h"

enum { PAIR_BYTES = 8, QUAD_BYTES = 16, WIDEST_BYTES = 32 };

static bool is_array(const Type *type) {
    return type->opcode == OpTypeArray || type->opcode == OpTypeRuntimeArray;
}

bool pointer_layout(Module *m, const Type *pointer, Layout *layout) {
    if (pointer->opcode != OpTypePointer || !is_lowered(m, pointer->element)) {
        return false;
    }
    const Type *type = type_at(m, pointer->element);
    while (is_array(type)) {
        type = type_at(m, type->element);
    }
    const bool is_block = decoration_of(m, type->id, DecorationBlock) != NULL;
    *layout = (Layout){.home = pointer->storage == StorageUniform && is_block ? IN_UNIFORM : IN_STORAGE};
    switch (pointer->storage) {
    case StorageInput:
    case StorageOutput:
        *layout = (Layout){.home = IN_INTERFACE, .packing = AS_QUADS};
        return true;
    case StorageUniform:
    case StoragePushConstant:
    case StorageBuffer:
    case StorageShaderRecord:
    case StoragePhysical:
        return true;
    default:
        return pointer->storage == StorageWorkgroup && is_block;
    }
}

Layout member_layout(Module *m, const Member *member, Home home) {
    const Type *type = type_at(m, member->type);
    Layout layout = {.home = home,
                     .packing = AS_QUADS,
                     .matrix_stride = member->matrix_stride,
                     .is_row_major = member->is_row_major && home != IN_INTERFACE,
                     .is_tight = member->is_tight};
    uint32_t steps = member->offset | member->matrix_stride;
    for (const Type *part = type; part->is_lowered && is_array(part); part = type_at(m, part->element)) {
        steps |= part->stride;
    }
    if (home == IN_UNIFORM && type->opcode == OpTypeVector && type->is_lowered) {
        layout.packing = AS_MEMBERS;
    } else if (home == IN_STORAGE || (home == IN_UNIFORM && (steps % QUAD_BYTES != 0 || member->is_tight))) {
        layout.packing =
            AS_PAIRS; // A uniform buffer that is laid out so needs the scalar layout, which allows it.
    }
    return layout;
}

// Declares an array with a stride. `length` is a constant's id, or 0 for a runtime array.
static uint32_t array_type(Module *m, uint32_t element, uint32_t length, uint32_t stride, Home home) {
    stride = home == IN_INTERFACE ? 0 : stride;
    Entry *entry = entry_for(m, OpTypeRuntimeArray, LIST(element, length, stride));
    if (entry->id == 0) {
        entry->id = new_id(m);
        emit_to(m, &m->globals, length != 0 ? OpTypeArray : OpTypeRuntimeArray, LIST(entry->id, element),
                length != 0 ? LIST(length) : NOTHING);
        if (stride != 0) {
            emit_to(m, &m->decorations, OpDecorate, LIST(entry->id, DecorationArrayStride, stride), NOTHING);
            append(m, &m->new_arrays, LIST(entry->id));
        }
    }
    return entry->id;
}

static uint32_t stored_vector(Module *m, uint32_t count, Layout layout) {
    if (layout.packing == AS_PAIRS) {
        const bool is_padded =
            !layout.is_tight && layout.room > count * PAIR_BYTES && layout.room <= WIDEST_BYTES;
        const uint32_t length = word_constant(m, is_padded ? layout.room / PAIR_BYTES : count);
        return array_type(m, words_type(m, 2), length, PAIR_BYTES, layout.home);
    }
    if (count == 3 && layout.home == IN_INTERFACE && m->packs_locations) {
        refuse(m, "passes a dvec3 between stages beside a Component or transform feedback: use a dvec4");
    }
    const uint32_t quad = words_type(m, 4);
    return count == 2 ? quad : array_type(m, quad, word_constant(m, 2), QUAD_BYTES, layout.home);
}

static uint32_t stored_matrix(Module *m, const Type *type, Layout layout) {
    const uint32_t rows = type_at(m, type->element)->count;
    const uint32_t length = layout.is_row_major ? type->count : rows;
    layout.room = layout.matrix_stride != 0 ? layout.matrix_stride : length * PAIR_BYTES;
    const uint32_t line = stored_vector(m, length, layout);
    return array_type(m, line, word_constant(m, layout.is_row_major ? rows : type->count), layout.room,
                      layout.home);
}

// ---- Structs

typedef struct Filling {
    uint32_t id, count;
    uint32_t *types;
    Home home;
} Filling;

static void add_pair(Module *m, Filling *filling, uint32_t offset) {
    emit_to(m, &m->decorations, OpMemberDecorate, LIST(filling->id, filling->count, DecorationOffset, offset),
            NOTHING);
    filling->types[filling->count++] = words_type(m, 2);
}

// Fills the gap between a member and what comes next, if that is no more than alignment can explain.
static void pad(Module *m, Filling *filling, const Member *member, uint32_t next) {
    const Type *type = type_at(m, member->type);
    const bool is_rounded =
        type->opcode == OpTypeStruct && (filling->home == IN_UNIFORM || type->alignment >= QUAD_BYTES);
    const uint32_t unit = is_rounded ? QUAD_BYTES : PAIR_BYTES;
    const uint32_t end = member->offset + size_of_member(m, member);
    if (type->is_specialized || type->is_unsized || type->alignment > QUAD_BYTES || next < end ||
        next - end >= WIDEST_BYTES) {
        return;
    }
    for (uint32_t gap = (0 - end) % unit; gap + PAIR_BYTES <= next - end; gap += PAIR_BYTES) {
        add_pair(m, filling, end + gap);
    }
}

// A block is readonly, coherent and so on only if all its members are. So those decorations also go to the
// further parts of a member that is split, and to the padding after it.
static void copy_member_note(Module *m, const uint32_t *note, const Type *type, const Filling *filling) {
    const Home home = filling->home;
    require(m, note[2] < type->count);
    const Member *member = &type->members[note[2]];
    const bool is_name = opcode_of(note) == OpMemberName;
    const bool is_split = member_layout(m, member, home).packing == AS_MEMBERS;
    const bool is_of_matrix = !is_name && note[3] >= DecorationRowMajor && note[3] <= DecorationMatrixStride;
    if (!is_name && is_lowered(m, member->type) &&
        (is_of_matrix || note[3] == DecorationRelaxedPrecision ||
         (is_split && note[3] == DecorationOffset))) {
        return;
    }
    const uint32_t first = member->positions[home];
    const uint32_t next = note[2] + 1 < type->count ? member[1].positions[home] : filling->count;
    const bool is_qualifier = !is_name && note[3] >= DecorationRestrict && note[3] <= DecorationNonReadable;
    for (uint32_t position = first; position < (is_qualifier ? next : first + 1); position++) {
        emit_to(m, is_name ? &m->names : &m->decorations, opcode_of(note), LIST(filling->id, position),
                (List){note + 3, length_of(note) - 3});
    }
}

static void copy_notes(Module *m, const Type *type, const Filling *filling) {
    for (const Note *note = m->ids[type->id].notes; note != NULL; note = note->next) {
        const uint32_t *words = note->instruction;
        const uint32_t opcode = opcode_of(words);
        if (opcode == OpMemberName || opcode == OpMemberDecorate || opcode == OpMemberDecorateString) {
            copy_member_note(m, words, type, filling);
        } else {
            emit_to(m, opcode == OpName ? &m->names : &m->decorations, opcode, LIST(filling->id),
                    (List){words + 2, length_of(words) - 2});
        }
    }
}

// std140 rounds a struct's size up to 16 bytes, and WGSL does not. So if there is room before what comes
// next, the struct is filled to that size. This gives the size, or else 0.
static uint32_t uniform_room(const Type *type, uint32_t offset, uint32_t next) {
    const uint32_t rounded = type->size + (0 - type->size) % QUAD_BYTES;
    return type->opcode == OpTypeStruct && offset + rounded <= next ? rounded : 0;
}

static uint32_t stored_struct(Module *m, const Type *type, Home home, uint32_t room) {
    Entry *entry = entry_for(m, OpMemberDecorate, LIST(type->id, home, room));
    if (entry->id != 0) {
        return entry->id;
    }
    const bool is_padded = home != IN_INTERFACE && type->is_ordered;
    entry->id = new_id(m);
    // A member becomes at most four, and three of padding.
    Filling filling = {entry->id, 0, allocate(m, type->count * sizeof(uint32_t[7])), home};
    for (uint32_t i = 0; i < type->count; i++) {
        Member *member = &type->members[i];
        const Type *part = type_at(m, member->type);
        const uint32_t next = i + 1 < type->count ? member[1].offset : room;
        Layout layout = member_layout(m, member, home);
        layout.room = is_padded && home == IN_UNIFORM ? uniform_room(part, member->offset, next) : 0;
        member->positions[home] = filling.count;
        for (uint32_t k = 0; layout.packing == AS_MEMBERS && k < part->count; k++) {
            add_pair(m, &filling, member->offset + k * PAIR_BYTES);
        }
        if (layout.packing != AS_MEMBERS) {
            filling.types[filling.count++] = stored_type(m, part, layout);
        }
        if (is_padded) {
            pad(m, &filling, member, next);
        }
    }
    emit_to(m, &m->globals, OpTypeStruct, LIST(entry->id), (List){filling.types, filling.count});
    copy_notes(m, type, &filling);
    return entry->id;
}

uint32_t stored_type(Module *m, const Type *type, Layout layout) {
    if (!type->is_lowered || type->opcode == OpTypeFloat) {
        return renamed(m, type->id);
    }
    switch (type->opcode) {
    case OpTypeVector:
        return stored_vector(m, type->count, layout);
    case OpTypeMatrix:
        return stored_matrix(m, type, layout);
    case OpTypeStruct:
        return stored_struct(m, type, layout.home,
                             !type->is_tight && layout.room - type->size >= PAIR_BYTES ? layout.room : 0);
    default:
        layout.room = type->stride;
        return array_type(m, stored_type(m, type_at(m, type->element), layout),
                          type->opcode == OpTypeArray ? m->ids[type->id].definition[3] : 0, type->stride,
                          layout.home);
    }
}

uint32_t pointee_type(Module *m, const Type *pointer) {
    Layout layout;
    return pointer_layout(m, pointer, &layout) ? stored_type(m, type_at(m, pointer->element), layout)
                                               : renamed(m, pointer->element);
}
