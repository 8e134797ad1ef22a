#include "vectors.h"

#include <ctype.h>
#include <err.h>
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

// The name of a file of public vectors, and of the same function in testfloat_gen.
static const struct {
    const char *name, *testfloat_name;
    uint32_t operation;
} formats[] = {
    {"add", "f64_add", ROW_sf64_add_r},
    {"sub", "f64_sub", ROW_sf64_sub_r},
    {"mul", "f64_mul", ROW_sf64_mul_r},
    {"div", "f64_div", ROW_sf64_div_r},
    {"sqrt", "f64_sqrt", ROW_sf64_sqrt_r},
    {"fma", "f64_mulAdd", ROW_sf64_fma_r},
    {"rint", "f64_roundToInt", ROW_sf64_rint_r},
    {"eq", "f64_eq", ROW_sf64_eq},
    {"lt", "f64_lt", ROW_sf64_lt},
    {"le", "f64_le", ROW_sf64_le},
    {"from_i32", "i32_to_f64", ROW_sf64_from_i32},
    {"from_u32", "ui32_to_f64", ROW_sf64_from_u32},
    {"from_i64", "i64_to_f64", ROW_sf64_from_i64_r},
    {"from_u64", "ui64_to_f64", ROW_sf64_from_u64_r},
    {"from_f32", "f32_to_f64", ROW_sf64_from_f32_bits},
    {"to_i32", "f64_to_i32", ROW_sf64_to_i32_r},
    {"to_u32", "f64_to_ui32", ROW_sf64_to_u32_r},
    {"to_i64", "f64_to_i64", ROW_sf64_to_i64_r},
    {"to_u64", "f64_to_ui64", ROW_sf64_to_u64_r},
    {"to_f32", "f64_to_f32", ROW_sf64_to_f32_bits_r},
    {"rem", "f64_rem", ROW_sf64_remainder},
};

// In the order of sf64's modes.
static const char *const testfloat_roundings[] = {"-rnear_even", "-rmin", "-rmax", "-rminMag",
                                                  "-rnear_maxMag"};

enum { MOST_FIELDS = 6, LONGEST_LINE = 256, INVALID_FLAG = 0x10 };

typedef struct reader {
    FILE *stream;
    const char *name;
    uint64_t line, cases;
} reader;

static void refuse(const reader *source, const char *reason) {
    fprintf(stderr, "%s:%" PRIu64 ": %s\n", source->name, source->line, reason);
    exit(2);
}

static size_t split_fields(const reader *source, const char *text, uint64_t fields[MOST_FIELDS]) {
    size_t count = 0;
    for (text += strspn(text, " \t\r\n"); *text != '\0'; text += strspn(text, " \t\r\n")) {
        uint64_t value = 0;
        int digits = 0;
        for (; isxdigit((unsigned char)*text); text++, digits++) {
            value = value << 4 | (uint64_t)((*text & 15) + (*text > '9' ? 9 : 0));
        }
        if (digits == 0 || digits > 16) {
            refuse(source, "expected a hexadecimal number of at most 16 digits, in ASCII");
        }
        if (count == MOST_FIELDS) {
            refuse(source, "too many fields for this function");
        }
        fields[count++] = value;
    }
    return count;
}

// Reads the next line that is not blank. False at the end of the file.
static bool read_fields(reader *source, uint64_t fields[MOST_FIELDS], size_t wanted) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    char text[LONGEST_LINE];
    while (fgets(text, sizeof text, source->stream)) {
        const bool has_mark = ++source->line == 1 && strncmp(text, byte_order_mark, 3) == 0;
        const char *carriage_return = strchr(text, '\r');
        if (carriage_return && isxdigit((unsigned char)carriage_return[1])) {
            refuse(source, "lines end in CR alone; use LF or CRLF");
        }
        const size_t count = split_fields(source, has_mark ? text + 3 : text, fields);
        if (!strchr(text, '\n') && !feof(source->stream)) {
            refuse(source, "the line is too long, or is not ASCII text");
        }
        if (count == wanted) {
            source->cases++;
            return true;
        }
        if (count != 0) {
            refuse(source,
                   count < wanted ? "too few fields for this function" : "too many fields for this function");
        }
    }
    if (ferror(source->stream) || source->cases == 0) {
        refuse(source, ferror(source->stream) ? strerror(errno) : "there are no cases");
    }
    return false;
}

static test_case case_from(uint32_t operation, const uint64_t *operands, uint32_t mode) {
    const uint32_t count = functions[operation].shape.operands;
    return case_of(operation, operands[0], count > 1 ? operands[1] : 0, count > 2 ? operands[2] : 0, mode);
}

static void replay_file(const char *path, uint32_t operation, bool has_flags) {
    const uint32_t operands = functions[operation].shape.operands;
    reader source = {fopen(path, "r"), path, 0, 0};
    uint64_t fields[MOST_FIELDS] = {0};
    if (!source.stream) {
        err(2, "%s", path);
    }
    while (read_fields(&source, fields, operands + 2 + has_flags)) {
        if (fields[0] >= (functions[operation].takes_mode ? MODES : 1)) {
            refuse(&source, "the mode must be 0, or up to 4 for a function that takes one");
        }
        check_known(case_from(operation, fields + 1, (uint32_t)fields[0]), fields[1 + operands]);
    }
    fclose(source.stream);
}

void replay_folder(const char *folder) {
    char path[FILENAME_MAX];
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        snprintf(path, sizeof path, "%s/%s.txt", folder, formats[i].name);
        replay_file(path, formats[i].operation, true);
    }
    uint32_t files = 0;
    for (uint32_t operation = 0; operation < ROWS; operation++) {
        snprintf(path, sizeof path, "%s/math/%s.txt", folder, functions[operation].name);
        if (access(path, F_OK) == 0) {
            replay_file(path, operation, false);
            files++;
        }
    }
    if (files == 0) {
        errx(2, "%s/math has no file that is named after a function", folder);
    }
}

// An invalid conversion to an integer gives what the machine likes. sf64 saturates, and takes a NaN to 0.
static uint64_t saturated(test_case call) {
    const bool is_narrow = call.operation == ROW_sf64_to_i32_r || call.operation == ROW_sf64_to_u32_r;
    const bool is_signed = call.operation == ROW_sf64_to_i32_r || call.operation == ROW_sf64_to_i64_r;
    const uint64_t largest = UINT64_MAX >> ((is_narrow ? 32 : 0) + is_signed);
    if (isnan(double_of(call.a))) {
        return 0;
    }
    if (call.a & SIGN_BIT) {
        return is_signed ? largest + 1 : 0;
    }
    return largest;
}

static uint64_t settled_result(test_case call, uint64_t result, uint64_t flags) {
    if (is_listed(call.operation, "to_i32_r to_u32_r to_i64_r to_u64_r")) {
        return flags & INVALID_FLAG ? saturated(call) : result;
    }
    if (call.operation == ROW_sf64_to_f32_bits_r) {
        return (result & 0x7FFFFFFF) > 0x7F800000 ? CANONICAL_NAN_32 : result;
    }
    return isnan(double_of(result)) ? CANONICAL_NAN : result;
}

void replay_testfloat(FILE *stream, const char *rounding, const char *testfloat_name) {
    size_t format = 0;
    uint32_t mode = 0;
    while (strcmp(formats[format].testfloat_name, testfloat_name) != 0) {
        if (++format == COUNT_OF(formats)) {
            errx(2, "unknown function %s: tests/results/run-testfloat names them", testfloat_name);
        }
    }
    while (strcmp(testfloat_roundings[mode], rounding) != 0) {
        if (++mode == MODES) {
            errx(2, "unknown rounding %s: tests/results/run-testfloat names them", rounding);
        }
    }
    const uint32_t operands = functions[formats[format].operation].shape.operands;
    reader source = {stream, "input", 0, 0};
    uint64_t fields[MOST_FIELDS] = {0};
    while (read_fields(&source, fields, operands + 2)) {
        const test_case call = case_from(formats[format].operation, fields, mode);
        check_known(call, settled_result(call, fields[operands], fields[operands + 1]));
    }
}

// ---- Recorded cases ----

static uint8_t seen[1 << 21]; // a bit for each hash

void forget_cases(void) { memset(seen, 0, sizeof seen); }

// A change of sign or exponent often leaves the same problem, as in sin(-x) or log2(2 * x).
bool is_new_case(test_case call) {
    const uint64_t fractions[] = {call.a & FRACTION_BITS, call.b & FRACTION_BITS};
    const uint32_t hash = cases_digest(0, fractions, 2) % (8 * sizeof seen);
    const bool is_new = (seen[hash / 8] >> hash % 8 & 1) == 0;
    seen[hash / 8] |= (uint8_t)(1 << hash % 8);
    return is_new;
}

uint32_t replay_recorded(uint32_t operation, void (*visit)(test_case call)) {
    const cases_shape *shape = &functions[operation].shape;
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, RECORDED_FILE, functions[operation].name);
    reader source = {fopen(path, "r"), path, 0, 0};
    if (!source.stream) {
        warn("%s", path);
        return 0;
    }
    uint64_t fields[MOST_FIELDS] = {0};
    read_fields(&source, fields, 1);
    const uint32_t digest = (uint32_t)fields[0];
    uint32_t distinct = 0;
    forget_cases();
    while (read_fields(&source, fields, shape->operands + shape->results)) {
        const test_case call = case_from(operation, fields, SF64_ROUND_NEAREST);
        check_words(operation, fields, call.mode, fields + shape->operands);
        distinct += is_new_case(call);
        if (visit) {
            visit(call);
        }
    }
    fclose(source.stream);
    if (distinct != hard_cases_recorded(operation)) {
        fail(operation, "its recorded cases repeat, or some are missing");
    }
    return digest;
}
