// What one thread of a port's test does. The translator prints this in each language, after cases.h.
#ifndef TASKS_H
#define TASKS_H

#include <sf64.h>

#include "../../common/cases.h"

// [translate]

#define TASK_GROUP 256u // threads in a workgroup

#define TASK_CALL 0u        // the operation, on the given operands
#define TASK_DIGEST_TERM 1u // the digest's term for case a.lo of the operation, from operands drawn here
#define TASK_FLOAT_LOOP 2u  // b.lo steps of the float loop, from a.lo

typedef struct port_task {
    uint32_t kind;
    uint32_t operation;
    cases_input operands;
} port_task;

SF64_INLINE sf64_pair task_result(port_task task, sf64_pair returned) {
    if (task.kind == TASK_DIGEST_TERM) {
        return cases_digest_term(task.operation, task.operands.a.lo, returned);
    }
    return returned;
}

// A shader compiler inlines the whole library at each call of cases_apply, so there is only one.
SF64_INLINE sf64_pair task_run(port_task task) {
    if (task.kind == TASK_FLOAT_LOOP) {
        return cases_word(cases_float_loop(task.operands.a.lo, task.operands.b.lo));
    }
    cases_input operands = task.operands;
    if (task.kind == TASK_DIGEST_TERM) {
        operands = cases_operands(task.operation, task.operands.a.lo);
    }
    return task_result(task, cases_apply(task.operation, operands.a, operands.b, operands.c, operands.mode));
}

// [/translate]

#endif
