// Which code is shared. The measure is weight: the instructions that routines add when a driver inlines them.
// An addition or a multiplication weighs a few hundred.
#include "share.h"

// A program is long if inlining repeats this much, which is about 80 operations. The
// tests define it as 0, to share their short programs too.
#ifndef SF64_SPIRV_LONG_PROGRAM
#define SF64_SPIRV_LONG_PROGRAM 20000
#endif

// A program with more instructions outside its routines is left for its driver to refuse. The fuzzer defines
// it lower, since a copy of one huge array would take it many seconds.
#ifndef SF64_SPIRV_MAX_TRACED
#define SF64_SPIRV_MAX_TRACED (1 << 22)
#endif

enum {
    LONG_PROGRAM = SF64_SPIRV_LONG_PROGRAM,
    LONG_REGION = LONG_PROGRAM / 40,     // in a long program, a region that repeats less is left as it is
    SHORT_LOOP = LONG_PROGRAM / 2,       // a loop that weighs no more may stay inline
    INLINE_LOOPS = LONG_PROGRAM * 3 / 4, // for all such loops together
    MAX_HEIGHT = 256                     // of the tree of calls
};

static uint64_t saturated(uint64_t size) { return size < UINT32_MAX ? size : UINT32_MAX; }

// ---- Functions

// A routine that only joins others, such as a dot product, is inlined into the program, so that its
// operations are shared with all the rest. Any other is a unit, if a step can name its operands and result.
static bool is_unit(Sharing *s, const Function *function) {
    if (function->routine == ROUTINE_sf64_sin || function->routine == ROUTINE_sf64_cos) {
        return false; // so that the two share sf64_sine
    }
    uint32_t parameters = 0;
    uint32_t calls = 0;
    bool is_joining = true;
    for (const uint32_t *at = function->definition; at < function->end; at += length_of(at)) {
        const Function *callee = callee_of(s, at);
        parameters += opcode_of(at) == OpFunctionParameter;
        calls += callee != NULL;
        is_joining &= callee != NULL ? callee->routine < FIRST_HELPER : !is_arithmetic(opcode_of(at));
    }
    return function->routine != NO_ROUTINE && function->routine < FIRST_HELPER &&
           !(is_joining && calls > 1) && parameters <= 2 * MAX_FIELDS &&
           fits_slot(s, function->definition[1]);
}

static void measure(Sharing *s, Function *function, uint32_t depth) {
    uint32_t height = 1;
    for (const uint32_t *at = function->definition; at < function->end; at += length_of(at)) {
        Function *callee = callee_of(s, at);
        function->size = saturated(function->size + 1);
        function->may_discard |= ends_invocation(at);
        if (callee == NULL) {
            continue;
        }
        if (depth + callee->height >= MAX_HEIGHT) {
            refuse(s->m, "the module's calls are recursive, or nested more than 256 deep");
        }
        if (callee->height == 0) {
            measure(s, callee, depth + 1);
        }
        height = callee->height >= height ? callee->height + 1 : height;
        function->is_elementary |= callee->is_elementary;
        function->may_discard |= callee->may_discard;
        function->size = saturated(function->size + callee->size);
        function->weight = saturated(function->weight + callee->weight);
    }
    function->height = height;
    function->is_elementary |=
        function->routine != NO_ROUTINE && (word_at(s, function->definition, 3) & FunctionDontInline) != 0;
    function->is_unit = is_unit(s, function);
    if (function->is_unit) {
        function->weight = function->size;
    } else if (function->routine < FIRST_HELPER) {
        *(s->measured != NULL ? &s->last_measured->next_measured : &s->measured) = function;
        s->last_measured = function;
    }
}

// The weight of one copy of each unit that this search has not yet reached.
static uint64_t weight_of_units(Sharing *s, Function *function) {
    if (function == NULL || function->visit == s->visit) {
        return 0;
    }
    function->visit = s->visit;
    uint64_t weight = function->is_unit ? function->weight : 0;
    for (const uint32_t *at = function->definition; !function->is_unit && at < function->end;
         at += length_of(at)) {
        weight += weight_of_units(s, callee_of(s, at));
    }
    return weight;
}

static bool is_long(Sharing *s, Function *entry) {
    s->visit++;
    return entry->weight > weight_of_units(s, entry) + LONG_PROGRAM &&
           entry->size - entry->weight < SF64_SPIRV_MAX_TRACED && entry->size < UINT32_MAX;
}

// ---- Items

static uint64_t weight_of_lines(Sharing *s, const Function *function, uint32_t first, uint32_t end) {
    uint64_t weight = 0;
    for (uint32_t i = first; i < end; i++) {
        const Function *callee = callee_of(s, function->lines[i].words);
        weight += callee != NULL ? callee->weight : 0;
    }
    return weight;
}

// A call is inlined unless that would leave light code with branches that only the interpreter could follow,
// or would put a discard in a continue construct that stays in place.
bool runs_natively(Sharing *s, const Function *function, uint32_t first) {
    const Line *line = &function->lines[first];
    const Function *callee = callee_of(s, line->words);
    if (callee != NULL) {
        return !callee->is_unit &&
               (callee->lines == NULL || (callee->weight <= LIGHT && callee->returns > 1) ||
                (callee->may_discard && line->is_in_continue && function->is_pinned));
    }
    return line->last > first && is_closed(function, first) &&
           (line->is_inline_loop || weight_of_lines(s, function, first, line->last) <= LIGHT);
}

// ---- Short loops. Nothing says how often a loop runs, so the deepest ones are taken to be the hottest.

// Returns the greatest depth of a loop.
static uint32_t count_loops(Sharing *s, const Function *function, uint32_t first, uint32_t end,
                            uint32_t depth) {
    uint32_t deepest = depth;
    for (uint32_t i = first; i < end; i++) {
        Line *const line = &function->lines[i];
        const Function *callee = callee_of(s, line->words);
        uint32_t within = 0;
        if (callee != NULL) {
            within = count_loops(s, callee, 0, callee->count, depth);
        } else if (starts_loop(function, i) && depth < MAX_HEIGHT) {
            line->instances++;
            line->loop_depth = depth >= line->loop_depth ? depth + 1 : line->loop_depth;
            within = count_loops(s, function, i + 1, line->last < end ? line->last : end, depth + 1);
            i = line->last;
        }
        deepest = within > deepest ? within : deepest;
    }
    return deepest;
}

// An elementary function takes so long that the interpreter adds little to it, and a copy of it costs much.
static bool calls_elementary(Sharing *s, const Function *function, uint32_t first) {
    for (uint32_t i = first; i < function->lines[first].last; i++) {
        const Function *callee = callee_of(s, function->lines[i].words);
        if (callee != NULL && callee->is_elementary) {
            return true;
        }
    }
    return false;
}

static void choose_inline_loops(Sharing *s, uint32_t deepest) {
    uint64_t spent = 0;
    for (uint32_t depth = deepest; depth > 0; depth--) {
        for (const Function *function = s->measured; function != NULL; function = function->next_measured) {
            for (uint32_t i = 0; i < function->count; i++) {
                Line *const line = &function->lines[i];
                if (line->loop_depth == depth && is_movable(function, i) &&
                    !calls_elementary(s, function, i)) {
                    const uint64_t weight = weight_of_lines(s, function, i, line->last);
                    line->is_inline_loop =
                        weight <= SHORT_LOOP && spent + weight * line->instances <= INLINE_LOOPS;
                    spent += line->is_inline_loop ? weight * line->instances : 0;
                }
            }
        }
    }
}

// ---- Regions

static bool is_worth_sharing(Sharing *s, const Function *host, uint32_t first, uint32_t end) {
    uint64_t weight = 0;
    uint64_t shared_weight = 0;
    s->visit++;
    for (uint32_t i = first; i < end; i++) {
        Function *callee = callee_of(s, host->lines[i].words);
        if (runs_natively(s, host, i)) {
            i = host->lines[i].last;
        } else if (callee != NULL) {
            weight += callee->weight;
            shared_weight += weight_of_units(s, callee);
        }
    }
    return weight > shared_weight + LONG_REGION;
}

// Gives the end of the longest region that starts at this line. Only a whole entry point may hold returns.
// Any other region stops before the branch that ends a block.
static uint32_t end_of_region(const Function *host, uint32_t first) {
    if (!host->is_pinned) {
        return host->count;
    }
    uint32_t end = first;
    while (end + 1 < host->count && !host->lines[end].is_in_header && is_movable(host, end) &&
           (host->lines[end].last > end || opcode_of(host->lines[end + 1].words) != OpLabel)) {
        end = host->lines[end].last + 1;
    }
    return end;
}

static void note_uses(Sharing *s, const Function *host) {
    for (uint32_t i = host->body; i < host->count; i++) {
        const uint32_t *words = host->lines[i].words;
        const Operands operands = operands_of(s, words);
        for (uint32_t j = operands.first; j < operands.end; j++) {
            if (is_value_at(s, words, operands, j)) {
                Fact *const root = &s->facts[root_of(s, words[j])];
                root->first_use = root->first_use != 0 && root->first_use < i ? root->first_use : i;
                root->last_use = s->facts[words[j]].last_use = i;
            }
        }
    }
}

static void share_region(Sharing *s, Function *host, uint32_t first, uint32_t end) {
    s->r = (Region){.number = s->r.number + 1, .host = host, .first = first, .end = end};
    trace_region(s);
    relate_blocks(&s->r);
    resolve_variables(s);
    make_steps(s);
    allocate_slots(s);
    list_program(s);
    write_interpreter(s);
}

static void share_host(Sharing *s, Function *host) {
    s->m->section = &host->rewritten;
    note_uses(s, host);
    for (uint32_t i = host->body; i < host->count;) {
        const uint32_t end = end_of_region(host, i);
        if (is_worth_sharing(s, host, i, end)) {
            share_region(s, host, i, end);
            i = end;
            continue;
        }
        do {
            append(s->m, s->m->section, words_of(host->lines[i].words));
        } while (++i < end);
    }
    declare_slots(s, host);
}

// Gives the entry point that this instruction of the preamble names, or NULL.
static Function *entry_at(Sharing *s, const uint32_t *at) {
    return opcode_of(at) == OpEntryPoint ? fact_at(s, word_at(s, at, 2))->function : NULL;
}

static bool has_long_entry(Sharing *s) {
    bool has_long = false;
    for (const uint32_t *at = s->m->words + HEADER_WORDS; at < s->m->declarations; at += length_of(at)) {
        Function *entry = entry_at(s, at);
        if (entry != NULL && entry->height == 0) {
            measure(s, entry, 0);
            entry->is_host = true;
            entry->is_long = is_long(s, entry);
            has_long |= entry->is_long;
        }
    }
    return has_long;
}

// A host is part of a long program if a long entry point reaches it, which is only ever through other hosts.
static void share_hosts(Sharing *s, Function *host) {
    if (host == NULL || !host->is_host || host->rewritten.count > 0) {
        return;
    }
    share_host(s, host);
    for (uint32_t i = 0; i < host->count; i++) {
        share_hosts(s, callee_of(s, host->lines[i].words));
    }
}

void share_routines(Module *m, const uint32_t *routine_ids) {
    const Section lowered = m->output;
    read_output(m);
    Sharing *const s = allocate(m, sizeof(Sharing));
    s->m = m;
    start_output(s);
    find_functions(s, routine_ids);
    if (!has_long_entry(s)) {
        m->output = lowered;
        return;
    }
    for (Function *function = s->measured; function != NULL; function = function->next_measured) {
        normalize(s, function);
    }
    count_parts(s);
    find_pins(s);
    find_variables_in_memory(s);
    uint32_t deepest = 0;
    for (const Function *function = s->measured; function != NULL; function = function->next_measured) {
        const uint32_t depth = function->is_long ? count_loops(s, function, 0, function->count, 0) : 0;
        deepest = depth > deepest ? depth : deepest;
    }
    choose_inline_loops(s, deepest);
    for (Function *function = s->measured; function != NULL; function = function->next_measured) {
        share_hosts(s, function->is_long ? function : NULL);
    }
    write_shared(s);
}
