// The normal form of a function, in which any run of items can be moved by itself:
// - The lines of a construct follow each other, and only the edge back to a loop's header goes backwards.
// - A loop is entered by one branch, from a block that holds nothing else.
// - Each phi has become a variable, so no instruction depends on the label of its block.
// - Each OpSampledImage stands just before its use, since the two must share a block.
// - There is no debug information, which could not follow its code into a table.
#include "share.h"

// A block of the lowered module.
typedef struct Source {
    const uint32_t *label, *merge, *terminator;
    uint32_t loop_label; // the new label of a loop's header, whose old one goes to the block before it
    uint32_t successor;  // how many of its successors the search has tried
    Section stores;      // for the phis of its successors
    bool is_found, is_placed;
    struct Source *caller, *next;
} Source;

const uint32_t *made_up(Module *m, uint32_t opcode, List operands) {
    Section section = {0};
    emit_to(m, &section, opcode, operands, NOTHING);
    return section.words;
}

uint32_t function_pointer(Sharing *s, uint32_t pointee) {
    const uint32_t id = declare_type(s->m, OpTypePointer, LIST(StorageFunction, pointee));
    if (id < s->bound && s->facts[id].type == NULL) {
        Type *type = allocate(s->m, sizeof(Type));
        *type = (Type){.id = id, .opcode = OpTypePointer, .element = pointee, .storage = StorageFunction};
        s->facts[id].type = type;
    }
    return id;
}

static void note_definitions(Sharing *s, const uint32_t *at, const uint32_t *end) {
    for (; at < end; at += length_of(at)) {
        if (result_of(s, at) != 0) {
            fact_at(s, result_of(s, at))->definition = at;
        }
    }
}

void find_functions(Sharing *s, const uint32_t *routine_ids) {
    Module *m = s->m;
    // The normal form adds at most two ids for each instruction, and every instruction that needs any is
    // four words long or more.
    s->bound = m->next_id + (uint32_t)(m->end - m->functions) / 2;
    s->facts = allocate(m, s->bound * sizeof(Fact));
    for (uint32_t id = 1; id < m->bound; id++) {
        const Id *read = &m->ids[id];
        s->facts[id] = (Fact){.definition = read->type != NULL && !read->is_type ? read->definition : NULL,
                              .type = read->is_type ? read->type : NULL,
                              .notes = read->notes};
    }
    Function **link = &s->functions;
    Function *function = NULL;
    for (const uint32_t *at = m->functions; at < m->end; at += length_of(at)) {
        if (opcode_of(at) == OpFunction) {
            function = *link = fact_at(s, word_at(s, at, 2))->function = allocate(m, sizeof(Function));
            function->definition = at;
            link = &function->next;
        } else if (opcode_of(at) == OpFunctionEnd && function != NULL) {
            function->end = at + length_of(at);
        }
    }
    for (uint32_t i = 1; i < MAX_ROUTINES; i++) {
        if (routine_ids[i] != 0 && fact_at(s, routine_ids[i])->function != NULL) {
            s->facts[routine_ids[i]].function->routine = i;
        }
    }
}

// Gives the index of the instruction's first label after `index`.
uint32_t next_label(Sharing *s, const uint32_t *instruction, uint32_t index) {
    uint32_t next = index + 1;
    uint32_t end = 0;
    switch (opcode_of(instruction)) {
    case OpBranch:
    case OpSelectionMerge:
        end = 2;
        break;
    case OpLoopMerge:
        end = 3;
        break;
    case OpBranchConditional:
        next = index == 0 ? 2 : next;
        end = 4;
        break;
    case OpSwitch: {
        const Type *selector = type_of_result(s, word_at(s, instruction, 1));
        next = index == 0 ? 2 : next + (selector != NULL && selector->width == 64 ? 2 : 1);
        end = length_of(instruction);
        break;
    }
    default:
        break;
    }
    require(s->m, end <= length_of(instruction));
    return next < end ? next : 0;
}

// ---- The order of the blocks

typedef struct Sources {
    Source *blocks;
    uint32_t count;
} Sources;

static Source *source_at(Sharing *s, Sources sources, uint32_t label) {
    const uint32_t index = fact_at(s, label)->line;
    require(s->m, index < sources.count && sources.blocks[index].label[1] == label);
    return &sources.blocks[index];
}

static bool is_debug_information(Sharing *s, const uint32_t *instruction) {
    const uint32_t opcode = opcode_of(instruction);
    return opcode == OpLine || opcode == OpNoLine ||
           (opcode == OpExtInst && is_in_set(s->m, instruction, "DebugInfo"));
}

static Sources find_sources(Sharing *s, const Function *function) {
    Sources sources = {NULL, 0};
    for (const uint32_t *at = function->definition; at < function->end; at += length_of(at)) {
        sources.count += opcode_of(at) == OpLabel;
    }
    require(s->m, sources.count > 0);
    sources.blocks = allocate(s->m, sources.count * sizeof(Source));
    uint32_t count = 0;
    for (const uint32_t *at = function->definition; opcode_of(at) != OpFunctionEnd; at += length_of(at)) {
        if (opcode_of(at) == OpLabel) {
            fact_at(s, word_at(s, at, 1))->line = count;
            sources.blocks[count++] = (Source){.label = at, .terminator = at};
        } else if (count > 0 && (opcode_of(at) == OpLoopMerge || opcode_of(at) == OpSelectionMerge)) {
            sources.blocks[count - 1].merge = at;
        } else if (count > 0 && !is_debug_information(s, at)) {
            sources.blocks[count - 1].terminator = at;
        }
    }
    return sources;
}

// The search takes a block's merge block first, then its continue target, and then its branch's targets.
static uint32_t next_successor(Sharing *s, Source *block) {
    enum { IN_TERMINATOR = 1 << 16 };
    if (block->successor < IN_TERMINATOR) {
        block->successor = block->merge != NULL ? next_label(s, block->merge, block->successor) : 0;
        if (block->successor != 0) {
            return block->merge[block->successor];
        }
    }
    const uint32_t index = next_label(s, block->terminator, block->successor % IN_TERMINATOR);
    block->successor = IN_TERMINATOR + index;
    return index != 0 ? block->terminator[index] : 0;
}

// Reverse postorder puts last what the search takes first. Blocks that nothing names are left out.
static Source *order_sources(Sharing *s, Sources sources) {
    Source *ordered = NULL;
    sources.blocks[0].is_found = true;
    for (Source *block = sources.blocks; block != NULL;) {
        const uint32_t label = next_successor(s, block);
        Source *successor = label != 0 ? source_at(s, sources, label) : NULL;
        if (successor == NULL) {
            block->next = ordered;
            ordered = block;
            block = block->caller;
        } else if (!successor->is_found) {
            successor->is_found = true;
            successor->caller = block;
            block = successor;
        }
    }
    return ordered;
}

// ---- The code

// Each phi gets a variable, which its predecessors store and which it loads.
static void declare_phis(Sharing *s, Sources sources, const Source *block, Section *code) {
    Module *m = s->m;
    for (const uint32_t *at = block->label; at < block->terminator; at += length_of(at)) {
        if (opcode_of(at) != OpPhi) {
            continue;
        }
        const uint32_t type = type_named(s, word_at(s, at, 1))->id;
        const uint32_t variable = fact_at(s, word_at(s, at, 2))->copy = declare_variable(s, code, type);
        for (uint32_t i = 3; i + 1 < length_of(at); i += 2) {
            emit_to(m, &source_at(s, sources, at[i + 1])->stores, OpStore, LIST(variable, at[i]), NOTHING);
        }
    }
}

// Gives the operand, or a new copy of it if it is an OpSampledImage.
static uint32_t sampled_again(Sharing *s, uint32_t id, Section *code) {
    Module *m = s->m;
    const uint32_t *image = defined_by(m, id, OpSampledImage, 5);
    if (image == NULL) {
        return id;
    }
    const uint32_t copy = new_id(m);
    emit_to(m, code, OpSampledImage, LIST(image[1], copy, image[3], image[4]), NOTHING);
    fact_at(s, copy)->notes = s->facts[id].notes;
    copy_decorations(s, id, copy, &m->decorations);
    return copy;
}

// Gives the end of the operands that may be sampled images, which start at 3. Most instructions take one
// there, but the filters of SPV_QCOM_image_processing and its sequel may take a second.
static uint32_t end_of_images(Sharing *s, const uint32_t *at) {
    enum { FIRST_FILTER = 4480, LAST_FILTER = 4503 };
    if (length_of(at) <= 3 || result_of(s, at) == 0 || opcode_of(at) == OpVariable) {
        return 0;
    }
    return opcode_of(at) >= FIRST_FILTER && opcode_of(at) <= LAST_FILTER && length_of(at) > 5 ? 6 : 4;
}

static void copy_instruction(Sharing *s, Sources sources, const uint32_t *at, Section *code) {
    Module *m = s->m;
    uint32_t images[6];
    const uint32_t end = end_of_images(s, at);
    for (uint32_t i = 3; i < end; i++) {
        images[i] = sampled_again(s, at[i], code);
    }
    const size_t start = code->count;
    append(m, code, words_of(at));
    for (uint32_t i = 3; i < end; i++) {
        code->words[start + i] = images[i];
    }
    for (uint32_t i = next_label(s, at, 0); i != 0; i = next_label(s, at, i)) {
        const Source *target = source_at(s, sources, at[i]);
        if (target->is_placed) {
            require(m, target->loop_label != 0);
            code->words[start + i] = target->loop_label;
        }
    }
}

static void copy_source(Sharing *s, Sources sources, Source *block, Section *code) {
    Module *m = s->m;
    if (block != sources.blocks) {
        emit_to(m, code, OpLabel, LIST(block->label[1]), NOTHING);
    }
    if (block->merge != NULL && opcode_of(block->merge) == OpLoopMerge) {
        block->loop_label = new_id(m);
        emit_to(m, code, OpBranch, LIST(block->loop_label), NOTHING);
        emit_to(m, code, OpLabel, LIST(block->loop_label), NOTHING);
    }
    block->is_placed = true;
    const uint32_t *const ending = block->merge != NULL ? block->merge : block->terminator;
    for (const uint32_t *at = block->label + length_of(block->label); at <= block->terminator;
         at += length_of(at)) {
        if (at == ending) {
            append(m, code, contents_of(&block->stores));
        }
        if (opcode_of(at) == OpPhi) {
            emit_to(m, code, OpLoad, LIST(at[1], at[2], s->facts[at[2]].copy), NOTHING);
        } else if (opcode_of(at) != OpSampledImage && !is_debug_information(s, at)) {
            copy_instruction(s, sources, at, code);
        }
    }
}

// ---- The lines

static void link_lines(Line *lines, uint32_t from, uint32_t to) {
    lines[from].first_link = to < lines[from].first_link ? to : lines[from].first_link;
    lines[from].last_link = to > lines[from].last_link ? to : lines[from].last_link;
}

// This line is an OpLoopMerge, in the block that starts at `label`.
static void mark_loop(Sharing *s, Line *lines, uint32_t label, uint32_t line) {
    const uint32_t merge = s->facts[lines[line].words[1]].line;
    for (uint32_t i = label; i < line; i++) {
        lines[i].is_in_header = true;
    }
    for (uint32_t i = s->facts[lines[line].words[2]].line; i < merge; i++) {
        lines[i].is_in_continue = true;
    }
}

static void find_constructs(Sharing *s, Function *function) {
    Line *const lines = function->lines;
    uint32_t label = 0;
    for (uint32_t i = 0; i < function->count; i++) {
        const uint32_t *words = lines[i].words;
        const uint32_t opcode = opcode_of(words);
        label = opcode == OpLabel ? i : label;
        for (uint32_t j = next_label(s, words, 0); j != 0; j = next_label(s, words, j)) {
            link_lines(lines, i, s->facts[words[j]].line);
            link_lines(lines, s->facts[words[j]].line, i);
        }
        if (opcode == OpLoopMerge || opcode == OpSelectionMerge) {
            require(s->m, s->facts[words[1]].line > i && (label > 0 || opcode == OpSelectionMerge));
            lines[opcode == OpLoopMerge ? label - 1 : i].last = s->facts[words[1]].line;
        }
        if (opcode == OpLoopMerge) {
            mark_loop(s, lines, label, i);
        }
        if (opcode == OpReturn || opcode == OpReturnValue) {
            function->returns++;
            link_lines(lines, i, function->count);
        }
        function->body = opcode == OpVariable || i == 0 ? i + 1 : function->body;
    }
}

void normalize(Sharing *s, Function *function) {
    Module *m = s->m;
    const Sources sources = find_sources(s, function);
    Source *const ordered = order_sources(s, sources);
    Section code = {0};
    emit_to(m, &code, OpLabel, LIST(ordered->label[1]), NOTHING);
    for (const Source *block = ordered; block != NULL; block = block->next) {
        declare_phis(s, sources, block, &code);
    }
    for (Source *block = ordered; block != NULL; block = block->next) {
        copy_source(s, sources, block, &code);
    }

    const uint32_t *const end = code.words + code.count;
    note_definitions(s, code.words, end);
    for (const uint32_t *at = code.words; at < end; at += length_of(at)) {
        function->count++;
    }
    function->lines = allocate(m, function->count * sizeof(Line));
    uint32_t i = 0;
    for (const uint32_t *at = code.words; at < end; at += length_of(at), i++) {
        function->lines[i] = (Line){.words = at, .last = i, .first_link = i, .last_link = i};
        if (opcode_of(at) == OpLabel) {
            s->facts[at[1]].line = i;
        }
    }
    find_constructs(s, function);
}

const uint32_t *parameter_of(const Function *function, uint32_t index) {
    for (const uint32_t *at = function->definition; at < function->end && opcode_of(at) != OpLabel;
         at += length_of(at)) {
        if (opcode_of(at) == OpFunctionParameter && length_of(at) > 2 && index-- == 0) {
            return at;
        }
    }
    return NULL;
}

bool starts_loop(const Function *function, uint32_t line) {
    return opcode_of(function->lines[line].words) == OpBranch && function->lines[line].last > line;
}

// Whether the item that starts at this line is entered only there, and left only at its end.
bool is_closed(const Function *function, uint32_t first) {
    const uint32_t last = function->lines[first].last;
    for (uint32_t i = first; i <= last; i++) {
        if (function->lines[i].first_link < first || function->lines[i].last_link > last) {
            return false;
        }
    }
    return true;
}
