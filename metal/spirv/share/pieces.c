// Small pieces of code that the interpreter and its tables are made of.
#include "share.h"

uint32_t with_constant(Sharing *s, uint32_t opcode, uint32_t id, uint32_t constant) {
    const uint32_t type = opcode == OpULessThan || opcode == OpINotEqual ? s->truth : s->word;
    return compute(s->m, opcode, type, LIST(id, word_constant(s->m, constant)));
}

// Starts the first arm of a selection. The labels are those of the second arm and of the merge block.
void begin_if(Module *m, uint32_t condition, uint32_t control, uint32_t *labels) {
    const uint32_t first_arm = new_id(m);
    labels[0] = new_id(m);
    labels[1] = new_id(m);
    emit(m, OpSelectionMerge, LIST(labels[1], control));
    emit(m, OpBranchConditional, LIST(condition, first_arm, labels[0]));
    emit(m, OpLabel, LIST(first_arm));
}

void end_arm(Module *m, const uint32_t *labels, uint32_t arm) {
    emit(m, OpBranch, LIST(labels[1]));
    emit(m, OpLabel, LIST(labels[arm]));
}
