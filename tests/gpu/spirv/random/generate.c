// generate SEED
// Prints a random compute shader that uses doubles, for compare.c to run. The same seed gives the same
// shader.
//
// It has random structs in a storage, a uniform and a written buffer, and random statements from grammar.h.
// The variables are a1 to a4 (parameters), b1 to b4 (locals) and c1 to c4 (globals). The digit is their size.
#include "grammar.h"

#include <err.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { FUNCTIONS = 3, STATEMENTS = 8 /* in each */, EXPRESSION_DEPTH = 2, STATEMENT_DEPTH = 2 };

// Each aggregate after the first holds the struct before it. With five members of at most 256 bytes, and no
// more than two of the first struct, a block is under 4 KB. So 64 threads stay clear of compare.c's special
// operands, and their records, which have 4 KB of results too, fit its buffer.
enum { INNER, OUTER, STORAGE, UNIFORM, RECORD, AGGREGATES };
enum { MOST_MEMBERS = 5, RESULTS = 512, THREADS = 64 };

typedef enum Kind { DOUBLES, FLOATS, STRUCT } Kind;

typedef struct Member {
    Kind kind;
    uint32_t rows, columns; // 1 for a scalar, and for what is no matrix
    uint32_t length;        // 0 for what is no array
} Member;

typedef struct Aggregate {
    Member members[MOST_MEMBERS];
    uint32_t count;
    uint32_t nested, doubles, floats; // the places of a member of each kind
} Aggregate;

static Aggregate aggregates[AGGREGATES];
static const char *const aggregate_names[] = {"Inner", "Outer", "storage", "uniforms", "records[thread]"};

static uint32_t below(uint32_t limit) { return (uint32_t)lrand48() % limit; }
static uint32_t nested_in(uint32_t aggregate) { return aggregate == OUTER ? INNER : OUTER; }

// ---- Layouts

static void print_type(const char *scalar, const char *prefix, uint32_t rows) {
    if (rows == 1)
        printf("%s", scalar);
    else
        printf("%svec%" PRIu32, prefix, rows);
}

static void print_member(uint32_t aggregate, uint32_t place) {
    const Member *member = &aggregates[aggregate].members[place];
    const bool is_in_block = aggregate == STORAGE || aggregate == UNIFORM;
    printf("    %s", is_in_block && member->kind != FLOATS && below(2) == 0 ? "layout(row_major) " : "");
    if (member->kind == STRUCT)
        printf("%s", aggregate_names[nested_in(aggregate)]);
    else if (member->kind == FLOATS)
        print_type("float", "", member->rows);
    else if (member->columns > 1)
        printf("dmat%" PRIu32 "x%" PRIu32, member->columns, member->rows);
    else
        print_type("double", "d", member->rows);
    printf(member->length > 0 ? " m%" PRIu32 "[%" PRIu32 "];\n" : " m%" PRIu32 ";\n", place, member->length);
}

// WGSL cannot say that a uniform array's stride is wider than its elements, even of real doubles.
static Member draw_member(uint32_t aggregate, Kind kind) {
    Member member = {kind, 1 + below(4), 1, 0};
    if (kind == DOUBLES && member.rows > 1 && below(4) == 0)
        member.columns = 2 + below(3);
    const bool fills_stride = member.rows > (kind == DOUBLES ? 1 : 2);
    const bool may_be_array =
        kind == STRUCT ? aggregate == OUTER : fills_stride || aggregate == STORAGE || aggregate == RECORD;
    if (may_be_array && below(4) == 0)
        member.length = 2;
    return member;
}

static void print_members(uint32_t number) {
    Aggregate *aggregate = &aggregates[number];
    aggregate->count = number < STORAGE ? 3 + below(2) : MOST_MEMBERS;
    aggregate->doubles = below(aggregate->count);
    const uint32_t direction = below(2) == 0 ? 1 : aggregate->count - 1;
    aggregate->floats = (aggregate->doubles + direction) % aggregate->count;
    aggregate->nested = (aggregate->floats + direction) % aggregate->count;
    for (uint32_t i = 0; i < aggregate->count; i++) {
        if (i == aggregate->nested && number != INNER)
            aggregate->members[i] = draw_member(number, STRUCT);
        else
            aggregate->members[i] = draw_member(number, i == aggregate->floats ? FLOATS : DOUBLES);
        print_member(number, i);
    }
}

static void print_buffers(void) {
    static const char *const openings[] = {"struct Inner", "struct Outer",
                                           "layout(std430, binding = 0) readonly buffer Storage",
                                           "layout(std140, binding = 2) uniform Uniform", "struct Record"};
    for (uint32_t i = 0; i < AGGREGATES; i++) {
        printf("%s {\n", openings[i]);
        print_members(i);
        if (i == STORAGE)
            puts("    double rest[][32];\n} storage;\n#define operands storage.rest");
        else if (i == RECORD)
            printf("    double results[%d];\n};\n", RESULTS);
        else
            puts(i == UNIFORM ? "} uniforms;" : "};");
    }
    printf("layout(std430, binding = 1, %s_major) buffer Written { Record records[]; };\n",
           below(2) == 0 ? "row" : "column");
}

// ---- Places in the buffers

static void print_index(uint32_t limit) {
    if (below(2) == 0)
        printf("[%" PRIu32 "]", below(limit));
    else
        printf("[(thread + %" PRIu32 ") %% %" PRIu32 "]", below(limit), limit);
}

// Goes down to a struct, a vector or a scalar. Gives the rows.
static uint32_t print_step(uint32_t aggregate, uint32_t place) {
    const Member *member = &aggregates[aggregate].members[place];
    printf(".m%" PRIu32, place);
    if (member->length > 0)
        print_index(member->length);
    if (member->columns > 1)
        print_index(member->columns);
    return member->rows;
}

// Goes down this many structs, of at most two. Gives the aggregate that it reaches.
static uint32_t print_struct_place(uint32_t aggregate, uint32_t levels) {
    printf("%s", aggregate_names[aggregate]);
    for (; levels > 0; levels--, aggregate = nested_in(aggregate))
        print_step(aggregate, aggregates[aggregate].nested);
    return aggregate;
}

// Gives the rows.
static uint32_t print_vector_place(uint32_t block, Kind kind) {
    const uint32_t number = print_struct_place(block, below(3));
    const Aggregate *aggregate = &aggregates[number];
    const uint32_t any = below(aggregate->count);
    const uint32_t known = kind == DOUBLES ? aggregate->doubles : aggregate->floats;
    return print_step(number, aggregate->members[any].kind == kind ? any : known);
}

static void print_scalar_place(uint32_t block, Kind kind) {
    const uint32_t rows = print_vector_place(block, kind);
    if (rows > 1)
        print_index(rows);
}

static uint32_t draw_input(void) { return below(2) == 0 ? STORAGE : UNIFORM; }

static void print_swizzle(uint32_t rows, uint32_t size) {
    putchar('.');
    for (uint32_t i = 0; i < size; i++)
        putchar("xyzw"[below(rows)]);
}

static void print_struct_copy(void) {
    const uint32_t levels = 1 + below(2);
    print_struct_place(RECORD, levels);
    printf(" = ");
    print_struct_place(draw_input(), levels);
}

// ---- Statements and expressions

// What the symbols of one rule share.
typedef struct Context {
    uint32_t size, depth;
    char variable;
} Context;

static void expand(const char *text, Context context);

static Context new_context(uint32_t size, uint32_t depth) { return (Context){size, depth, "abc"[below(3)]}; }

static void expand_any(const Rule *rules, uint32_t count, Context context) {
    const Rule *rule = &rules[below(count)];
    while ((rule->sizes >> context.size & 1u) == 0)
        rule = &rules[below(count)];
    expand(rule->text, context);
}

static void print_expression(uint32_t size, uint32_t depth) {
    putchar('(');
    if (depth == 0 || (depth < EXPRESSION_DEPTH && below(2) == 0))
        expand(below(2) == 0 ? "$v" : "$f", new_context(size, 0));
    else
        expand_any(expressions, COUNT(expressions), new_context(size, depth - 1));
    putchar(')');
}

static void print_statement(uint32_t depth) {
    const Context context = new_context(1 + below(4), depth);
    if (depth > 0 && below(6) == 0)
        expand_any(compounds, COUNT(compounds), context);
    else if (below(2) == 0)
        expand("$v = $E; put($v);", context);
    else
        expand_any(statements, COUNT(statements), context);
    putchar('\n');
}

static void expand_place(char symbol, Context context) {
    switch (symbol) {
    case 'm':
        print_swizzle(print_vector_place(draw_input(), DOUBLES), context.size);
        break;
    case 'r':
        print_scalar_place(draw_input(), DOUBLES);
        break;
    case 'w':
        print_scalar_place(RECORD, DOUBLES);
        break;
    case 'W':
        context.size = print_vector_place(RECORD, DOUBLES);
        expand(" = $u", context);
        break;
    case 'g':
        print_scalar_place(draw_input(), FLOATS);
        break;
    case 'c':
        print_struct_copy();
        break;
    default:
        errx(EXIT_FAILURE, "the grammar has an unknown symbol, %c", symbol);
    }
}

static void expand_symbol(char symbol, Context context) {
    switch (symbol) {
    case 'e':
    case 'E':
        print_expression(context.size, symbol == 'e' ? context.depth : EXPRESSION_DEPTH);
        break;
    case 'f':
        expand_any(fresh_values, COUNT(fresh_values), context);
        break;
    case 'v':
    case 'u':
        printf("%c%" PRIu32, symbol == 'v' ? context.variable : "abc"[below(3)], context.size);
        break;
    case 'S':
        print_statement(context.depth - 1);
        break;
    case 'D':
        print_type("double", "d", context.size);
        break;
    case 'F':
        print_type("float", "", context.size);
        break;
    case 'I':
        print_type("int", "i", context.size);
        break;
    case 'U':
        print_type("uint", "u", context.size);
        break;
    case 'N':
        printf("%" PRIu32, context.size);
        break;
    case 'k':
        printf("%" PRIu32, below(29));
        break;
    case 'l':
        printf("%.17flf", 8 * drand48() - 4);
        break;
    case 'i':
        print_index(context.size);
        break;
    case 's':
        print_swizzle(4, context.size);
        break;
    default:
        expand_place(symbol, context);
    }
}

static void expand(const char *text, Context context) {
    for (; *text != '\0'; text++) {
        if (*text != '$') {
            putchar(*text);
            continue;
        }
        Context sized = context;
        text++;
        if (*text >= '1' && *text <= '4')
            sized.size = (uint32_t)(*text++ - '0');
        expand_symbol(*text, sized);
    }
}

// Each function but the first calls the one before it.
static void print_function(uint32_t number) {
    printf("void function%" PRIu32 "(precise inout double a1, precise inout dvec2 a2, precise inout dvec3 a3,"
           " precise inout dvec4 a4) {\n",
           number);
    for (uint32_t size = 1; size <= 4; size++)
        expand("precise $D b$N = $f;\n", new_context(size, 0));
    for (uint32_t i = 0; i < STATEMENTS; i++) {
        if (number > 0 && i == STATEMENTS / 2)
            printf("function%" PRIu32 "(b1, a2, b3, a4);\n", number - 1);
        print_statement(STATEMENT_DEPTH);
    }
    puts("}");
}

int main(int argc, char **argv) {
    char *end = NULL;
    const int64_t seed = argc == 2 ? strtol(argv[1], &end, 10) : 0;
    if (end == NULL || end == argv[1] || *end != '\0')
        errx(EXIT_FAILURE, "usage: generate SEED");
    srand48(seed);
    puts("#version 450\n#extension GL_GOOGLE_include_directive : require");
    print_buffers();
    puts("#include \"random/prelude.glsl\"");
    for (uint32_t i = 0; i < FUNCTIONS; i++)
        print_function(i);
    printf("void main() {\nthread = gl_GlobalInvocationID.x;\nif (thread >= %d) return;\n", THREADS);
    for (uint32_t size = 1; size <= 4; size++)
        expand("precise $D a$N = $f; c$N = $f;\n", new_context(size, 0));
    printf("function%d(a1, a2, a3, a4);\nput(a1), put(a2), put(a3), put(a4);\n}\n", FUNCTIONS - 1);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
