// The table as data, and the choice of rows.
#include <err.h>
#include <stdlib.h>

#include "families.h"

#define DEFINE(result, name, arguments, range, ...)                                                          \
    [ROW_##name] = {#name, TEXT_OF(result, name, arguments), .shape = CASES_SHAPE(result, arguments, range), \
                    __VA_ARGS__},
#define AFTER_ONE(first, ...) __VA_ARGS__
#define AFTER_THREE(first, second, third, ...) __VA_ARGS__

function functions[ROWS] = {
#define EXACT(result, name, arguments, range, ...)                                                           \
    DEFINE(result, name, arguments, range, AFTER_ONE(__VA_ARGS__, ))
#define ELEMENTARY(result, name, arguments, range, ...)                                                      \
    DEFINE(result, name, arguments, range, .is_elementary = true, AFTER_THREE(__VA_ARGS__, ))
#include "../common/table.inc"
};

uint32_t find_function(const char *name) {
    uint32_t operation = 0;
    while (operation < ROWS && strcmp(functions[operation].name, name) != 0) {
        operation++;
    }
    return operation;
}

static bool has_word(const char *list, const char *word) {
    for (const char *found = strstr(list, word); found; found = strstr(found + 1, word)) {
        if ((found == list || found[-1] == ' ') && strchr(" ", found[strlen(word)])) {
            return true;
        }
    }
    return false;
}

bool is_listed(uint32_t operation, const char *list) {
    const function *row = &functions[operation];
    return has_word(list, row->name) || has_word(list, row->group) || has_word(list, row->library);
}

static uint32_t find_twin(const char *prefix, const function *row, const char *suffix) {
    char name[80];
    snprintf(name, sizeof name, "%s%s%s", prefix, row->name, suffix);
    return find_function(name);
}

static void place(function *row, const char *library, const char *group) {
    row->name += strncmp(row->name, "sf64_", strlen("sf64_")) == 0 ? strlen("sf64_") : 0;
    row->library = library;
    row->group = group;
    row->seed = cases_seed(row->name);
    row->takes_mode = strstr(row->call, "rounding)") != NULL;
    if (row->shape.operands > MOST_OPERANDS || row->shape.results > MOST_RESULTS) {
        errx(2, "%s has more words than MOST_OPERANDS or MOST_RESULTS", row->name);
    }
}

static void refuse_unknown_names(const char *list) {
    char word[80];
    for (int length = 0; sscanf(list, "%79s%n", word, &length) == 1; list += length) {
        uint32_t operation = 0;
        while (operation < ROWS && !is_listed(operation, word)) {
            operation++;
        }
        if (operation == ROWS) {
            errx(2, "ONLY: tests/common/table has no function, group or library '%s'", word);
        }
    }
}

void select_functions(void) {
    const char *library = NULL;
    const char *group = NULL;
#define ROWS_OF(name) library = #name;
#define GROUP(name) group = #name;
#define ROW(result, name, arguments, range) place(&functions[ROW_##name], library, group);
#include "../common/table.inc"

    const char *only = getenv("ONLY");
    refuse_unknown_names(only ? only : "");
    for (uint32_t operation = 0; operation < ROWS; operation++) {
        function *row = &functions[operation];
        row->with_mode = find_twin("", row, "_r");
        row->unpacked = find_twin("unp_", row, "");
        row->is_selected = has_build(operation) && (!only || *only == '\0' || is_listed(operation, only));
    }
}
