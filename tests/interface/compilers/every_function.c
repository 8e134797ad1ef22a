// Makes the compiler emit each function of the list PUBLIC, and nothing else.
#include "all.h"

typedef void any_function(void);

#define X(name, ...) (any_function *)(name),

extern any_function *const every_function[];
any_function *const every_function[] = {
#include PUBLIC
    X(sf64_from_double, ) X(sf64_to_double, )};
