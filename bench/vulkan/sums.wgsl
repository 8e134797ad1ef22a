// The kernels of bench/sums.cu, which defines KERNEL, DOT, DRAWN, GROUPS and CELLS after this text.
// `deposit` is that of docs/sum.md.
const WHOLE = 0;
const FROM_SHARED = 1;
const SCATTER = 2;

const TERMS = 1u << 26u;
const GROUP = 256u;
const PASSES = 1024u;

@group(0) @binding(0) var<storage> factors: array<array<sf64, DRAWN>, 2>;

var<workgroup> table: array<array<sf64, select(1u, 2u * GROUP + 8u, KERNEL == FROM_SHARED)>, 2>;

fn add(s: ptr<function, sf64_acc>, a: sf64, b: sf64) {
    if (DOT) {
        if (KERNEL != WHOLE || sf64_acc_keeps_product(s, a, b)) {
            sf64_acc_add_product(s, a, b);
        } else {
            sf64_group_deposit(sf64_deposit_of_product(a, b));
        }
    } else if (KERNEL != WHOLE || sf64_acc_keeps(s, a)) {
        sf64_acc_add(s, a);
    } else {
        sf64_group_deposit(sf64_deposit_of(a));
    }
}

fn four(column: u32, i: u32, step: u32) -> array<sf64, 4> {
    if (KERNEL == FROM_SHARED) {
        return array(table[column][i], table[column][i + step],
                 table[column][i + 2u * step], table[column][i + 3u * step]);
    }
    return array(factors[column][i % DRAWN], factors[column][(i + step) % DRAWN],
                 factors[column][(i + 2u * step) % DRAWN], factors[column][(i + 3u * step) % DRAWN]);
}

fn add_four(s: ptr<function, sf64_acc>, i: u32, step: u32) {
    let a = four(0u, i, step);
    let b = four(1u, i, step);
    add(s, a[0], b[0]);
    add(s, a[1], b[1]);
    add(s, a[2], b[2]);
    add(s, a[3], b[3]);
}

@compute @workgroup_size(GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32) {
    const threads = GROUPS * GROUP;
    var i = group.x % GROUPS * GROUP + index;
    if (KERNEL == SCATTER) {
        deposit(((i * 0x9E3779B9u) >> 8u) % CELLS, sf64_deposit_of(factors[0][i]));
        return;
    }

    sf64_group_clear(index);
    var s: sf64_acc;
    if (KERNEL == FROM_SHARED) {
        for (i = index; i < 2u * GROUP + 8u; i += GROUP) {
            table[0][i] = factors[0][i % GROUP];
            table[1][i] = factors[1][i % GROUP];
        }
        workgroupBarrier();
        for (i = 0u; i < PASSES; i++) {
            add_four(&s, index + i % GROUP, 1u);
            add_four(&s, index + i % GROUP + 4u, 1u);
        }
    } else {
        for (; i + 3u * threads < TERMS; i += 4u * threads) {
            add_four(&s, i, threads);
        }
        for (; i < TERMS; i += threads) {
            add(&s, factors[0][i % DRAWN], factors[1][i % DRAWN]);
        }
    }
    for (i = sf64_acc_first(&s); i < sf64_acc_end(&s); i++) {
        sf64_group_deposit(sf64_acc_deposit(&s, i));
    }
    workgroupBarrier();
    if (index < SF64_CELL_WORDS) {
        deposit(0u, sf64_deposit_of_word(index, atomicLoad(&sf64_group_cell[index])));
    }
}
