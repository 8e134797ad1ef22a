#include "vectors.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "sf64.h"

#include "cases.h"

typedef struct file_format {
    const char *name;           // of the public vectors' file
    const char *testfloat_name; // as testfloat_gen takes it
    uint32_t operation;
    size_t operands;
} file_format;

static const file_format formats[] = {
    {"add", "f64_add", CASES_ADD_R, 2},
    {"sub", "f64_sub", CASES_SUB_R, 2},
    {"mul", "f64_mul", CASES_MUL_R, 2},
    {"div", "f64_div", CASES_DIV_R, 2},
    {"sqrt", "f64_sqrt", CASES_SQRT_R, 1},
    {"fma", "f64_mulAdd", CASES_FMA_R, 3},
    {"rint", "f64_roundToInt", CASES_RINT_R, 1},
    {"eq", "f64_eq", CASES_EQ, 2},
    {"lt", "f64_lt", CASES_LT, 2},
    {"le", "f64_le", CASES_LE, 2},
    {"from_i32", "i32_to_f64", CASES_FROM_I32, 1},
    {"from_u32", "ui32_to_f64", CASES_FROM_U32, 1},
    {"from_i64", "i64_to_f64", CASES_FROM_I64_R, 1},
    {"from_u64", "ui64_to_f64", CASES_FROM_U64_R, 1},
    {"from_f32", "f32_to_f64", CASES_FROM_F32_BITS, 1},
    {"to_i32", "f64_to_i32", CASES_TO_I32_R, 1},
    {"to_u32", "f64_to_ui32", CASES_TO_U32_R, 1},
    {"to_i64", "f64_to_i64", CASES_TO_I64_R, 1},
    {"to_u64", "f64_to_ui64", CASES_TO_U64_R, 1},
    {"to_f32", "f64_to_f32", CASES_TO_F32_BITS_R, 1},
};

// In the order of sf64's modes.
static const char *const testfloat_roundings[] = {"-rnear_even", "-rmin", "-rmax", "-rminMag",
                                                  "-rnear_maxMag"};

enum {
    FORMATS = sizeof formats / sizeof formats[0],
    MODES = 5,
    MOST_FIELDS = 6,
    LONGEST_LINE = 256,
    INVALID_FLAG = 0x10
};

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

static test_case case_from(const file_format *format, const uint64_t *operands, uint32_t mode) {
    return case_of(format->operation, operands[0], format->operands > 1 ? operands[1] : 0,
                   format->operands > 2 ? operands[2] : 0, mode);
}

static void read_file(const char *path, const file_format *format, bool has_flags, vector_visitor *visit,
                      void *context) {
    reader source = {fopen(path, "r"), path, 0, 0};
    if (!source.stream) {
        perror(path);
        exit(2);
    }
    uint64_t fields[MOST_FIELDS] = {0};
    while (read_fields(&source, fields, format->operands + 2 + has_flags)) {
        if (fields[0] >= MODES) {
            refuse(&source, "the mode must be 0 to 4");
        }
        if (fields[0] != SF64_ROUND_NEAREST && format->operation >= CASES_MATH_FIRST) {
            refuse(&source, "the mode must be 0: this function only rounds to nearest");
        }
        visit(case_from(format, fields + 1, (uint32_t)fields[0]), fields[1 + format->operands], context);
    }
    fclose(source.stream);
}

void vectors_read_folder(const char *folder, vector_visitor *visit, void *context) {
    for (const file_format *format = formats; format < formats + FORMATS; format++) {
        char path[FILENAME_MAX];
        snprintf(path, sizeof path, "%s/%s.txt", folder, format->name);
        read_file(path, format, true, visit, context);
    }
}

void vectors_read_math_folder(const char *folder, vector_visitor *visit, void *context) {
    for (uint32_t operation = CASES_MATH_FIRST; operation < CASES_MATH_END; operation++) {
        const bool is_remainder = operation == CASES_REMAINDER;
        const bool is_optional = operation == CASES_EXP || operation == CASES_POW || operation == CASES_FMOD;
        const file_format format = {is_remainder ? "rem" : cases_name(operation), NULL, operation,
                                    operation >= CASES_ATAN2 ? 2 : 1};
        char path[FILENAME_MAX];
        snprintf(path, sizeof path, "%s/%s%s.txt", folder, is_remainder ? "" : "math/", format.name);
        if (!is_optional || access(path, F_OK) == 0) {
            read_file(path, &format, is_remainder, visit, context);
        }
    }
}

// An invalid conversion to an integer gives what the machine likes. sf64 saturates, and takes a NaN to 0.
static uint64_t saturated(test_case call) {
    const bool is_narrow = call.operation == CASES_TO_I32_R || call.operation == CASES_TO_U32_R;
    const bool is_signed = call.operation == CASES_TO_I32_R || call.operation == CASES_TO_I64_R;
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
    if (call.operation >= CASES_TO_I32_R && call.operation <= CASES_TO_U64_R) {
        return flags & INVALID_FLAG ? saturated(call) : result;
    }
    if (call.operation == CASES_TO_F32_BITS_R) {
        return (result & 0x7FFFFFFF) > 0x7F800000 ? CANONICAL_NAN_32 : result;
    }
    return isnan(double_of(result)) ? CANONICAL_NAN : result;
}

static const file_format *testfloat_format(const char *function) {
    for (const file_format *format = formats; format < formats + FORMATS; format++) {
        if (strcmp(format->testfloat_name, function) == 0) {
            return format;
        }
    }
    fprintf(stderr, "unknown function %s; there are:", function);
    for (const file_format *format = formats; format < formats + FORMATS; format++) {
        fprintf(stderr, " %s", format->testfloat_name);
    }
    fputc('\n', stderr);
    exit(2);
}

static uint32_t testfloat_mode(const char *rounding) {
    for (uint32_t mode = 0; mode < MODES; mode++) {
        if (strcmp(testfloat_roundings[mode], rounding) == 0) {
            return mode;
        }
    }
    fprintf(stderr, "unknown rounding %s; there are:", rounding);
    for (uint32_t mode = 0; mode < MODES; mode++) {
        fprintf(stderr, " %s", testfloat_roundings[mode]);
    }
    fputc('\n', stderr);
    exit(2);
}

void vectors_read_testfloat(FILE *stream, const char *rounding, const char *function, vector_visitor *visit,
                            void *context) {
    const file_format *format = testfloat_format(function);
    const uint32_t mode = testfloat_mode(rounding);
    reader source = {stream, "input", 0, 0};
    uint64_t fields[MOST_FIELDS] = {0};
    while (read_fields(&source, fields, format->operands + 2)) {
        const test_case call = case_from(format, fields, mode);
        visit(call, settled_result(call, fields[format->operands], fields[format->operands + 1]), context);
    }
}
