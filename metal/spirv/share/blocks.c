// How a region's blocks lie to each other: which loops hold a block, and which blocks dominate it. One block
// dominates another if every way to the other leads through it.
#include "share.h"

// Gives the first block from this number on that dominates this one, or else the block itself.
Block *earliest_dominator(Block *block, uint32_t number) {
    while (block->dominator != NULL && block->dominator->number >= number) {
        block = block->leap->number >= number ? block->leap : block->dominator;
    }
    return block;
}

static Block *common_dominator(Block *a, Block *b) {
    while (a != b) {
        if (a->number > b->number) {
            a = earliest_dominator(a, b->number + 1)->dominator;
        } else {
            b = earliest_dominator(b, a->number + 1)->dominator;
        }
    }
    return a;
}

// Two leaps of one length in a row join into the next, so a search takes logarithmic time.
static void find_dominator(Block *block) {
    Block *nearest = NULL;
    for (const Edge *edge = block->entries; edge != NULL; edge = edge->next) {
        if (edge->from->number < block->number) {
            block->is_join = nearest != NULL;
            nearest = block->is_join ? common_dominator(nearest, edge->from) : edge->from;
        }
    }
    block->dominator = nearest;
    block->leap = block;
    if (nearest != NULL) {
        const Block *landing = nearest->leap;
        const bool are_alike = nearest->depth - landing->depth == landing->depth - landing->leap->depth;
        block->leap = are_alike ? landing->leap : nearest;
        block->depth = nearest->depth + 1;
    }
}

void relate_blocks(Region *r) {
    Block *loop = NULL;
    for (Block *block = r->blocks; block != NULL; block = block->next) {
        while (loop != NULL && loop->latch->number < block->number) {
            loop = loop->outer_loop;
        }
        block->outer_loop = loop;
        block->loop = loop = block->latch != NULL ? block : loop;
        find_dominator(block);
    }
}
