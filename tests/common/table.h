// The numbers of the table's rows: ROW_sf64_add and so on. Nothing may depend on their order.
#ifndef TABLE_H
#define TABLE_H

#include "signatures.h"

enum {
#define EVERY_LIBRARY
#define ROW(result, name, arguments, range) ROW_##name,
#include "table.inc"
    ROWS
};

#endif
