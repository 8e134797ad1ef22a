// Puts each function of sf64.h in loops, where compilers are keenest to turn a choice into a branch. The
// loops follow a list, so none is unrolled or vectorised, and each must have just one jump: its own.
#include "sf64.h"

struct Bytes {
    alignas(8) unsigned char bytes[sizeof(sf64_unp)];
};

struct Node {
    Bytes first, second, third, fourth, result;
    Node *next;
};

template <class T> static T read(const Bytes &from) {
    T value;
    __builtin_memcpy(static_cast<void *>(&value), &from, sizeof value);
    return value;
}

template <class T> static void write(Bytes &to, T value) { __builtin_memcpy(&to, &value, sizeof value); }

// These call a function with as many of the operands as it takes.
template <class R> static R call(R (*function)(), const Bytes & /*first*/, const Node & /*node*/) {
    return function();
}
template <class R, class A> static R call(R (*function)(A), const Bytes &first, const Node & /*node*/) {
    return function(read<A>(first));
}
template <class R, class A, class B>
static R call(R (*function)(A, B), const Bytes &first, const Node &node) {
    return function(read<A>(first), read<B>(node.second));
}
template <class R, class A, class B, class C>
static R call(R (*function)(A, B, C), const Bytes &first, const Node &node) {
    return function(read<A>(first), read<B>(node.second), read<C>(node.third));
}
template <class R, class A, class B, class C, class D>
static R call(R (*function)(A, B, C, D), const Bytes &first, const Node &node) {
    return function(read<A>(first), read<B>(node.second), read<C>(node.third), read<D>(node.fourth));
}

#define LOOP(name, step)                                                                                     \
    extern "C" __attribute__((flatten)) void name(Node *node, Bytes latest) {                                \
        do {                                                                                                 \
            step;                                                                                            \
            node->result = latest;                                                                           \
            node = node->next;                                                                               \
        } while (node != nullptr);                                                                           \
    }

// The wrapper brings the whole function into the loop. In the first loop the calls are independent. In the
// second each takes the result of the one before.
#define X(name, R, parameters, arguments)                                                                    \
    __attribute__((always_inline, flatten)) static inline R inlined_##name parameters {                      \
        return name arguments;                                                                               \
    }                                                                                                        \
    LOOP(map_##name, write(latest, call(inlined_##name, node->first, *node)))                                \
    LOOP(chain_##name, write(latest, call(inlined_##name, latest, *node)))
#include "sf64.public"

static sf64 formula(sf64 a, sf64 b) {
    return sf64_fma(sf64_add(a, b), sf64_mul(a, b), sf64_div(sf64_sqrt(a), b));
}
X(formula, sf64, (sf64 a, sf64 b), (a, b))
