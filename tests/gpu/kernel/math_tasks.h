// What one thread of a port's test of sf64_math.h does. It follows tasks.h and math_cases.h.
#ifndef MATH_TASKS_H
#define MATH_TASKS_H

#include <sf64_math.h>

#include "tasks.h"

#include "../../common/math_cases.h"

// [translate]

// As task_run, without the float loop.
SF64_INLINE sf64_pair math_task_run(port_task task) {
    cases_input operands = task.operands;
    if (task.kind == TASK_DIGEST_TERM) {
        operands = cases_math_operands(task.operation, task.operands.a.lo, 0u);
    }
    return task_result(task, cases_math_apply(task.operation, operands.a, operands.b));
}

// [/translate]

#endif
