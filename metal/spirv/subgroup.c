// Subgroup operations. Those that only move a double move its two words. The arithmetic ones call a loop over
// the lanes, so that they work from left to right, whichever lanes are active.
#include "module.h"

#include <string.h>

static uint32_t move_parts(Module *m, uint32_t value_index) {
    Parts parts = split(m, operand(m, value_index));
    uint32_t operands[4];
    const List given = operands_from(m, 3);
    require(m, given.count <= COUNT(operands));
    memcpy(operands, given.words, given.count * sizeof(uint32_t));
    for (uint32_t i = 0; i < parts.count; i++) {
        operands[value_index - 3] = parts.ids[i];
        parts.ids[i] = compute(m, opcode_of(m->at), words_type(m, 2), (List){operands, given.count});
    }
    return join(m, result_type(m), parts);
}

// Adding 0 gives both zeros the same bits, and a NaN is not equal to itself.
static uint32_t all_equal(Module *m) {
    const uint32_t truth = words_type(m, 0);
    const Parts x = split(m, operand(m, 4));
    const Parts sums =
        call_each(m, ROUTINE_sf64_add, (Parts[]){x, one_part(pair_constant(m, 0, 0), true)}, 2);
    const Parts are_numbers = call_each(m, ROUTINE_sf64_eq, (Parts[]){x, x}, 2);
    uint32_t all = declare_constant(m, OpConstantTrue, truth, NOTHING);
    for (uint32_t i = 0; i < x.count; i++) {
        const uint32_t same = compute(m, OpGroupNonUniformAllEqual, truth, LIST(operand(m, 3), sums.ids[i]));
        all = compute(m, OpLogicalAnd, truth, LIST(all, same));
        all = compute(m, OpLogicalAnd, truth, LIST(all, are_numbers.ids[i]));
    }
    return all;
}

// Lowers a reduction or a scan to a call of link_scan's loop, which takes in those `members` of a ballot that
// are among `count` lanes from `first`. A lane finds its own number by counting the lanes before it.
static uint32_t scan(Module *m, uint32_t routine, uint32_t identity_high) {
    const uint32_t word = words_type(m, 1);
    const uint32_t ones = word_constant(m, UINT32_MAX);
    const uint32_t everyone =
        declare_constant(m, OpConstantComposite, words_type(m, 4), LIST(ones, ones, ones, ones));
    const bool is_partitioned = operand(m, 4) >= GroupPartitionedReduce; // The kinds repeat from there.
    const uint32_t kind = operand(m, 4) - (is_partitioned ? GroupPartitionedReduce : 0);
    const uint32_t members = is_partitioned ? operand(m, 6) : everyone;
    uint32_t first = word_constant(m, 0);
    uint32_t count = ones;
    if (kind == GroupInclusiveScan || kind == GroupExclusiveScan) {
        count = compute(m, OpGroupNonUniformBallotBitCount, word, LIST(operand(m, 3), kind, everyone));
    } else if (kind == GroupClusteredReduce) {
        const uint32_t lane = compute(m, OpGroupNonUniformBallotBitCount, word,
                                      LIST(operand(m, 3), GroupExclusiveScan, everyone));
        count = to_words(m, operand(m, 6), false).ids[0];
        const uint32_t cluster_bits = compute(m, OpISub, word, LIST(word_constant(m, 0), count));
        first = compute(m, OpBitwiseAnd, word, LIST(lane, cluster_bits));
    } else if (kind != GroupReduce) {
        refuse(m, "has an extension's group operation, which cannot be lowered");
    }
    m->adds_ballots = true;
    const uint32_t loop = id_in(m, &m->scan_ids[routine]);
    const uint32_t identity = pair_constant(m, identity_high, 0);
    Parts parts = split(m, operand(m, 5));
    for (uint32_t i = 0; i < parts.count; i++) {
        parts.ids[i] = compute(m, OpFunctionCall, words_type(m, 2),
                               LIST(loop, parts.ids[i], identity, first, count, members));
    }
    return join(m, result_type(m), parts);
}

// for (lane = 0; lane <= last active; lane++)
//     if (lane is an active member && lane - first < count) total = routine(total, x of that lane);
static void link_scan(Module *m, uint32_t routine) {
    const uint32_t truth = words_type(m, 0);
    const uint32_t word = words_type(m, 1);
    const uint32_t pair = words_type(m, 2);
    const uint32_t ballot = words_type(m, 4);
    const uint32_t scope = word_constant(m, ScopeSubgroup);
    const uint32_t signature = declare_type(m, OpTypeFunction, LIST(pair, pair, pair, word, word, ballot));
    emit(m, OpFunction, LIST(pair, m->scan_ids[routine], 0, signature));
    const uint32_t x = compute(m, OpFunctionParameter, pair, NOTHING);
    const uint32_t identity = compute(m, OpFunctionParameter, pair, NOTHING);
    const uint32_t first = compute(m, OpFunctionParameter, word, NOTHING);
    const uint32_t count = compute(m, OpFunctionParameter, word, NOTHING);
    const uint32_t members = compute(m, OpFunctionParameter, ballot, NOTHING);
    const uint32_t entry = new_id(m), head = new_id(m), body = new_id(m), step = new_id(m), end = new_id(m);
    const uint32_t next_lane = new_id(m), next_total = new_id(m);

    emit(m, OpLabel, LIST(entry));
    const uint32_t active = compute(m, OpGroupNonUniformBallot, ballot,
                                    LIST(scope, declare_constant(m, OpConstantTrue, truth, NOTHING)));
    const uint32_t last = compute(m, OpGroupNonUniformBallotFindMSB, word, LIST(scope, active));
    const uint32_t active_members = compute(m, OpBitwiseAnd, ballot, LIST(active, members));
    emit(m, OpBranch, LIST(head));

    emit(m, OpLabel, LIST(head));
    const uint32_t lane = compute(m, OpPhi, word, LIST(word_constant(m, 0), entry, next_lane, step));
    const uint32_t total = compute(m, OpPhi, pair, LIST(identity, entry, next_total, step));
    const uint32_t goes_on = compute(m, OpULessThanEqual, truth, LIST(lane, last));
    emit(m, OpLoopMerge, LIST(end, step, 0));
    emit(m, OpBranchConditional, LIST(goes_on, body, end));

    emit(m, OpLabel, LIST(body));
    const uint32_t term = compute(m, OpGroupNonUniformShuffle, pair, LIST(scope, x, lane));
    const uint32_t is_active =
        compute(m, OpGroupNonUniformBallotBitExtract, truth, LIST(scope, active_members, lane));
    const uint32_t place = compute(m, OpISub, word, LIST(lane, first));
    const uint32_t is_within = compute(m, OpULessThan, truth, LIST(place, count));
    const uint32_t counts = compute(m, OpLogicalAnd, truth, LIST(is_active, is_within));
    const Parts joined = call(m, routine, &(Parts){2, true, {total, term}}, 1);
    emit(m, OpCopyObject, LIST(pair, next_total, select_pair(m, counts, joined.ids[0], total)));
    emit(m, OpBranch, LIST(step));

    emit(m, OpLabel, LIST(step));
    emit(m, OpIAdd, LIST(word, next_lane, lane, word_constant(m, 1)));
    emit(m, OpBranch, LIST(head));

    emit(m, OpLabel, LIST(end));
    emit(m, OpReturnValue, LIST(total));
    emit(m, OpFunctionEnd, NOTHING);
}

void link_scans(Module *m) {
    for (uint32_t routine = 0; routine < FIRST_HELPER; routine++) {
        if (m->scan_ids[routine] != 0) {
            link_scan(m, routine);
        }
    }
}

uint32_t lower_subgroup(Module *m) {
    switch (opcode_of(m->at)) {
    case OpSubgroupFirstInvocationKHR:
    case OpSubgroupReadInvocationKHR:
        return move_parts(m, 3);
    case OpGroupNonUniformBroadcast:
    case OpGroupNonUniformBroadcastFirst:
    case OpGroupNonUniformShuffle:
    case OpGroupNonUniformShuffleXor:
    case OpGroupNonUniformShuffleUp:
    case OpGroupNonUniformShuffleDown:
    case OpGroupNonUniformQuadBroadcast:
    case OpGroupNonUniformQuadSwap:
    case OpGroupNonUniformRotateKHR:
        return move_parts(m, 4);
    case OpGroupNonUniformAllEqual:
        return all_equal(m);
    case OpGroupNonUniformFAdd:
        return scan(m, ROUTINE_sf64_add, 0);
    case OpGroupNonUniformFMul:
        return scan(m, ROUTINE_sf64_mul, 0x3FF00000u);
    case OpGroupNonUniformFMin:
        return scan(m, ROUTINE_sf64_min, 0x7FF00000u);
    case OpGroupNonUniformFMax:
        return scan(m, ROUTINE_sf64_max, 0xFFF00000u);
    default:
        return 0;
    }
}
