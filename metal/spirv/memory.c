// Access to doubles in buffers and stage interfaces. An access chain there is only remembered, as a place,
// and each load or store goes down from it to the single doubles.
#include "module.h"

typedef struct Index {
    uint32_t id; // 0 if there is none
    bool is_constant;
    uint32_t number;
} Index;

typedef struct Place {
    uint32_t base, storage; // a pointer of the output, and its storage class
    uint32_t path[MAX_DEPTH + 3], depth;
    const Type *type;
    Layout layout;
    uint32_t length;       // of the vector, row or column that is stored together
    uint32_t first_member; // of a vector that is stored as members
    Index column;          // of a row-major matrix, which waits for the row
    Index component;       // unless the vector is stored as pairs
    bool is_nonuniform;
} Place;

static Index fixed_index(Module *m, uint32_t number) {
    return (Index){word_constant(m, number), true, number};
}

static Index given_index(Module *m, uint32_t id) {
    const uint32_t *constant = defined_by(m, id, OpConstant, 4);
    const bool is_constant = constant != NULL || defined_by(m, id, OpConstantNull, 3) != NULL;
    return (Index){id, is_constant, constant != NULL ? constant[3] : 0};
}

static bool find_place(Module *m, uint32_t pointer, Place *place) {
    Layout layout;
    const Type *type = type_of(m, pointer);
    if (m->ids[pointer].place != NULL) {
        *place = *m->ids[pointer].place;
    } else if (pointer_layout(m, type, &layout)) {
        *place = (Place){.base = pointer, .storage = type->storage, .layout = layout};
        place->type = type_at(m, type->element);
    } else {
        return false;
    }
    return true;
}

static void push(Module *m, Place *place, uint32_t index) {
    require(m, place->depth < COUNT(place->path));
    place->path[place->depth++] = index;
}

static void enter_member(Module *m, Place *place, Index index) {
    require(m, index.is_constant && index.number < place->type->count);
    const Member *member = &place->type->members[index.number];
    place->type = type_at(m, member->type);
    place->layout = member_layout(m, member, place->layout.home);
    place->first_member = member->positions[place->layout.home];
    if (place->layout.packing != AS_MEMBERS) {
        push(m, place, word_constant(m, place->first_member));
    }
}

static Place part_of(Module *m, Place place, Index index) {
    const Type *whole = place.type;
    if (!whole->is_lowered) {
        push(m, &place, index.id);
        return place;
    }
    if (whole->opcode == OpTypeStruct) {
        enter_member(m, &place, index);
        return place;
    }
    place.type = type_at(m, whole->element);
    place.layout.room = whole->opcode == OpTypeMatrix ? place.layout.matrix_stride : whole->stride;
    if (whole->opcode == OpTypeMatrix && place.layout.is_row_major) {
        place.column = index;
        place.length = whole->count;
    } else if (whole->opcode != OpTypeVector) {
        push(m, &place, index.id);
    } else {
        if (place.column.id != 0) {
            push(m, &place, index.id);
            index = place.column;
            place.column.id = 0;
        } else {
            place.length = whole->count;
        }
        if (place.layout.packing == AS_PAIRS) {
            push(m, &place, index.id);
        } else {
            place.component = index;
        }
    }
    return place;
}

// ---- Loads and stores

static uint32_t pointer_to(Module *m, const Place *place, uint32_t type) {
    if (place->depth == 0) {
        return place->base;
    }
    const uint32_t id = new_id(m);
    emit_to(m, m->section, OpAccessChain,
            LIST(declare_type(m, OpTypePointer, LIST(place->storage, renamed(m, type))), id, place->base),
            (List){place->path, place->depth});
    if (place->is_nonuniform) {
        emit_to(m, &m->decorations, OpDecorate, LIST(id, DecorationNonUniform), NOTHING);
    }
    return id;
}

// Stores `value`, or loads one if that is 0. `access` holds the memory operands of the whole load or store,
// which may promise more alignment than this part has.
static uint32_t transfer(Module *m, const Place *place, uint32_t type, uint32_t value, List access) {
    uint32_t operands[4] = {0};
    if (access.count > COUNT(operands)) {
        refuse(m, "reaches doubles with an extension's memory operands, which cannot be lowered");
    }
    for (uint32_t i = 0; i < access.count; i++) {
        operands[i] = access.words[i];
    }
    const bool is_word = place->component.id != 0 && place->layout.packing == AS_QUADS;
    const uint32_t alignment = is_word ? sizeof(uint32_t) : place->type->scalar_size;
    if ((operands[0] & AccessAligned) != 0 && operands[1] > alignment) {
        operands[1] = alignment;
    }
    const uint32_t pointer = pointer_to(m, place, type);
    const uint32_t loaded = value == 0 ? new_id(m) : 0;
    emit_to(m, m->section, value == 0 ? OpLoad : OpStore,
            value == 0 ? LIST(renamed(m, type), loaded, pointer) : LIST(pointer, value),
            (List){operands, access.count});
    return loaded;
}

// One of the two words of a component of a vector that is stored as quads.
static Place word_of(Module *m, Place place, uint32_t half) {
    const uint32_t word = words_type(m, 1);
    const uint32_t one = word_constant(m, 1);
    uint32_t quad = word_constant(m, place.component.number / 2);
    uint32_t within = word_constant(m, place.component.number % 2 * 2 + half);
    if (!place.component.is_constant) {
        const uint32_t index = index_word(m, place.component.id);
        const uint32_t odd = compute(m, OpBitwiseAnd, word, LIST(index, one));
        const uint32_t low = compute(m, OpShiftLeftLogical, word, LIST(odd, one));
        quad = compute(m, OpShiftRightLogical, word, LIST(index, one));
        within = compute(m, OpIAdd, word, LIST(low, word_constant(m, half)));
    }
    if (place.length > 2) {
        push(m, &place, quad);
    }
    push(m, &place, within);
    return place;
}

static uint32_t load_member(Module *m, Place place, uint32_t number, List access) {
    push(m, &place, word_constant(m, place.first_member + (number < place.length ? number : 0)));
    return transfer(m, &place, words_type(m, 2), 0, access);
}

static uint32_t load_component(Module *m, const Place *place, List access) {
    Parts parts = {0};
    if (place->layout.packing == AS_QUADS) {
        for (uint32_t half = 0; half < 2; half++) {
            const Place word = word_of(m, *place, half);
            parts.ids[half] = transfer(m, &word, words_type(m, 1), 0, access);
        }
        return compute(m, OpCompositeConstruct, words_type(m, 2), (List){parts.ids, 2});
    }
    if (place->component.is_constant) {
        return load_member(m, *place, place->component.number, access);
    }
    for (; parts.count < place->length; parts.count++) {
        parts.ids[parts.count] = load_member(m, *place, parts.count, access);
    }
    return choose_part(m, parts, index_word(m, place->component.id));
}

static bool has_parts(Module *m, const Type *type) {
    if (type->is_lowered && (type->is_unsized || type->count == 0 || type->count > MAX_OPERANDS)) {
        refuse(m, "copies a whole array of doubles whose length is unknown, or over 65,534");
    }
    return type->is_lowered && type->opcode != OpTypeFloat;
}

static uint32_t load(Module *m, const Place *place, List access) {
    const Type *type = place->type;
    if (!has_parts(m, type)) {
        return place->component.id != 0 ? load_component(m, place, access)
                                        : transfer(m, place, type->id, 0, access);
    }
    uint32_t *parts = allocate(m, type->count * sizeof(uint32_t));
    for (uint32_t i = 0; i < type->count; i++) {
        const Place part = part_of(m, *place, fixed_index(m, i));
        parts[i] = load(m, &part, access);
    }
    return compute(m, OpCompositeConstruct, type->id, (List){parts, type->count});
}

static void store(Module *m, const Place *place, uint32_t value, List access) {
    require(m, value != 0 && place->layout.home != IN_UNIFORM);
    if (has_parts(m, place->type)) {
        for (uint32_t i = 0; i < place->type->count; i++) {
            const Place part = part_of(m, *place, fixed_index(m, i));
            store(m, &part, compute(m, OpCompositeExtract, part.type->id, LIST(value, i)), access);
        }
    } else if (place->component.id != 0) {
        for (uint32_t half = 0; half < 2; half++) {
            const Place word = word_of(m, *place, half);
            const uint32_t type = words_type(m, 1);
            transfer(m, &word, type, compute(m, OpCompositeExtract, type, LIST(value, half)), access);
        }
    } else {
        transfer(m, place, place->type->id, value, access);
    }
}

static uint32_t load_through(Module *m, uint32_t pointer, List access) {
    Place place;
    if (find_place(m, pointer, &place)) {
        return load(m, &place, access);
    }
    const uint32_t value = new_id(m);
    emit_to(m, m->section, OpLoad, LIST(renamed(m, type_of(m, pointer)->element), value, pointer), access);
    return value;
}

static void store_through(Module *m, uint32_t pointer, uint32_t value, List access) {
    Place place;
    if (find_place(m, pointer, &place)) {
        store(m, &place, value, access);
    } else {
        emit_to(m, m->section, OpStore, LIST(pointer, value), access);
    }
}

// A store through a buffer reference must state an alignment, and Vulkan promises that of the scalar.
void store_result(Module *m, uint32_t pointer, uint32_t value) {
    const Type *type = type_of(m, pointer);
    const uint32_t alignment = type_at(m, type->element)->scalar_size;
    store_through(m, pointer, value,
                  type->storage == StoragePhysical ? LIST(AccessAligned, alignment) : NOTHING);
}

// ---- Instructions

// A chain is written out if it leads to no double, or if the pointer itself is needed.
static void lower_chain(Module *m, Place place) {
    const Type *pointer = result_type(m);
    Id *result = id_at(m, operand(m, 2));
    uint32_t first = 4;
    if (opcode_of(m->at) == OpPtrAccessChain) {
        place.base = compute(m, OpPtrAccessChain, type_of(m, m->at[3])->id, LIST(m->at[3], operand(m, 4)));
        place.depth = 0;
        first++;
    }
    for (uint32_t i = first; i < length_of(m->at); i++) {
        place = part_of(m, place, given_index(m, m->at[i]));
    }
    place.is_nonuniform |= decoration_of(m, m->at[2], DecorationNonUniform) != NULL;
    result->is_dropped = place.type->is_lowered && !result->escapes;
    if (place.type->is_lowered) {
        result->place = allocate(m, sizeof(Place));
        *result->place = place;
    }
    if (result->is_dropped) {
        return;
    }
    if (place.type->is_lowered &&
        (place.column.id != 0 || place.component.id != 0 || place.layout.packing == AS_MEMBERS ||
         stored_type(m, place.type, place.layout) != pointee_type(m, pointer))) {
        refuse(m, "makes a pointer into laid out doubles, and uses it as a value");
    }
    emit_to(m, m->section, OpAccessChain, LIST(pointer->id, m->at[2], place.base),
            (List){place.path, place.depth});
}

// The memory operands of one side of a copy: a mask, and then any alignment and scope.
typedef struct Access {
    uint32_t words[3], count;
    uint32_t end; // the index of the operand after them
} Access;

// Reads the memory operands that start at `index`. Only a store can make its pointer available, and only a
// load can make it visible. So the bit `other_side` is left out, with its scope.
static Access read_access(Module *m, uint32_t index, uint32_t other_side) {
    static const uint32_t with_operand[] = {AccessAligned, AccessMakeAvailable, AccessMakeVisible};
    if (index == length_of(m->at)) {
        return (Access){.end = index};
    }
    const uint32_t mask = operand(m, index);
    if (mask >= 2 * LAST_CORE_ACCESS) {
        refuse(m, "copies doubles with an extension's memory operands, which cannot be lowered");
    }
    Access access = {{mask & ~other_side}, 1, index + 1};
    for (uint32_t i = 0; i < COUNT(with_operand); i++) {
        if ((access.words[0] & with_operand[i]) != 0) {
            access.words[access.count++] = operand(m, access.end);
        }
        access.end += (mask & with_operand[i]) != 0;
    }
    return access;
}

// The first memory operands are the target's. They are the source's too, unless others follow.
static bool lower_copy(Module *m) {
    Place place;
    if (!find_place(m, operand(m, 1), &place) && !find_place(m, operand(m, 2), &place)) {
        return false;
    }
    const uint32_t source = operand(m, 2);
    const Access writing = read_access(m, 3, AccessMakeVisible);
    const Access reading =
        read_access(m, writing.end < length_of(m->at) ? writing.end : 3, AccessMakeAvailable);
    const uint32_t value = load_through(m, source, (List){reading.words, reading.count});
    store_through(m, m->at[1], value, (List){writing.words, writing.count});
    return true;
}

// An untyped pointer does not say which stored type it points to.
static void check_typed(Module *m, uint32_t pointer, uint32_t value) {
    if (is_lowered(m, value) && type_of(m, value)->opcode != OpTypeFloat &&
        type_of(m, pointer)->opcode == OpTypeUntypedPointerKHR) {
        refuse(m, "moves several doubles at once through an untyped pointer, which cannot be lowered");
    }
}

bool lower_access(Module *m) {
    const uint32_t opcode = opcode_of(m->at);
    Place place;
    if (opcode == OpCopyMemory) {
        return lower_copy(m);
    }
    if (opcode == OpLoad || opcode == OpStore) {
        check_typed(m, operand(m, opcode == OpLoad ? 3 : 1), operand(m, 2));
    }
    if (opcode < OpLoad || opcode > OpArrayLength ||
        !find_place(m, operand(m, opcode == OpStore ? 1 : 3), &place)) {
        return false;
    }
    if (opcode == OpLoad) {
        finish(m, load(m, &place, operands_from(m, 4)));
    } else if (opcode == OpStore) {
        store(m, &place, operand(m, 2), operands_from(m, 3));
    } else if (opcode == OpArrayLength) {
        require(m, place.type->opcode == OpTypeStruct);
        enter_member(m, &place, fixed_index(m, operand(m, 4)));
        emit(m, opcode, LIST(m->at[1], m->at[2], m->at[3], place.first_member));
    } else {
        require(m, opcode >= OpAccessChain);
        lower_chain(m, place);
    }
    return true;
}
