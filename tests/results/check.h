// The harness. It puts each call to every build that is linked in, and holds the results to the judge's.
// ONLY in the environment picks rows: a list of libraries, groups and functions, such as "math add unp_add".
#ifndef CHECK_H
#define CHECK_H

#include "../common/table.h"
#include "build.h"
#include "numbers.h"

enum { MODES = 5, MOST_FAMILIES = 8 };

// A sweep checks a fixed set of calls. A draw makes one call, at random.
typedef void sweep_family(uint32_t operation);
typedef test_case draw_family(uint32_t operation);

typedef struct function {
    const char *name; // without "sf64_"
    const char *call; // the row's first three columns
    const char *group, *library;
    cases_shape shape;
    uint32_t seed;
    bool takes_mode, is_elementary, is_selected;
    uint32_t with_mode, unpacked; // the rows of its twins, or ROWS

    // The options that a row may set. One or two operands with a range of sizes also get sized.c's families.
    sweep_family *sweeps[MOST_FAMILIES];
    draw_family *draws[MOST_FAMILIES];
    draw_family *hard_start; // where half of the searches for hard cases begin
    uint32_t libm_ulps;      // how far off the long double may be, beyond the usual 8
    bool never_rounds;       // so the long double is exact, and there are no hard cases
} function;

// ---- functions.c ----

extern function functions[ROWS];

// Call this first. A name in ONLY that is not in the table ends the program.
void select_functions(void);

// ROWS if there is none.
uint32_t find_function(const char *name);

// Whether a list such as ONLY's includes a row.
bool is_listed(uint32_t operation, const char *list);

#define FOR_SELECTED(operation)                                                                              \
    for (uint32_t operation = 0; operation < ROWS; operation++)                                              \
        if (functions[operation].is_selected)

// ---- judge.c ----

// Word `part` of a call's result: `proposed` if the judge cannot fault it, and otherwise the judge's own.
uint64_t judge(uint32_t operation, const uint64_t *words, uint32_t mode, uint32_t part, uint64_t proposed);

// ---- check.c ----

bool has_build(uint32_t operation);

// Checks a call of any row, given at least three words. `known` is NULL, or results that are known by
// construction, to which the judge is held too. Gives the expected results, which last until the next call.
const uint64_t *check_words(uint32_t operation, const uint64_t *words, uint32_t mode, const uint64_t *known);

// These check a call and its unpacked twin. The last also checks its _r twins, in every mode.
void check_call(test_case call);
void check_known(test_case call, uint64_t result);
void check(uint32_t operation, uint64_t a, uint64_t b, uint64_t c);

// If set, this sees each call that is checked, so that it can be repeated on a GPU.
extern void (*watcher)(uint32_t operation, const uint64_t *words, uint32_t mode, const uint64_t *expected,
                       bool is_known);

// Counts a failure if a subject's results differ from those expected, and prints the first few of each row.
void expect(const char *subject, uint32_t operation, const uint64_t *words, uint32_t mode,
            const uint64_t *results, const uint64_t *expected);
void fail(uint32_t operation, const char *reason);

// Prints the counts, and gives the program's status. Having checked nothing is a failure.
int report(void);

// ---- families.c ----

// These check some of a row's seeded cases, and give the digest of their results.
uint32_t check_seeded(uint32_t operation, uint32_t start, uint64_t count);
uint32_t check_digest_cases(uint32_t operation);

// Checks a row's seeded cases, its recorded ones and its sweeps, and then about `cases` more.
void check_function(uint32_t operation, uint64_t cases);

// That for each selected row, and the families that span the rows of sf64.h.
void check_everything(uint64_t cases);

// One call from any of a row's draws.
test_case draw(uint32_t operation);

#endif
