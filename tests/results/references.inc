// The body of a function that gives a row's reference, on the CPU or on a GPU. judge.c lists what is in scope.
const uint64_t a = words[0], b = words[1], c = words[2];
const double x = double_of(a), y = double_of(b), z = double_of(c);
switch (operation) {
#define FIRST_OF(first, ...) (first)
#define EXACT(result, name, arguments, range, ...) case ROW_##name: return FIRST_OF(__VA_ARGS__, );
#include "../common/table.inc"
default:
    return ~proposed;
}
