// The kernel whose body is in the file BODY, for the C preprocessor. Threads beyond those that are checked
// repeat their work.
const GROUP = 256u;
const TABLES = 64u;
const COLUMN = TABLES * (GROUP + 1024u);

@group(0) @binding(0) var<storage> columns: array<sf64>;
@group(0) @binding(1) var<storage, read_write> results: array<sf64>;

#define bench_real var
#define uint32_t var
#define bench_add sf64_add
#define bench_sub sf64_sub
#define bench_mul sf64_mul
#define bench_div sf64_div
#define bench_sqrt sf64_sqrt
#define bench_lt sf64_lt
#define bench_mul_add(a, b, c) sf64_add(sf64_mul(a, b), c)
#define COLUMN_a 0u
#define COLUMN_b 1u
#define COLUMN_c 2u
#define BENCH_READ(array, index) columns[COLUMN_##array * COLUMN + index]
#define BENCH_WRITE(index, value) results[index] = value
#define BENCH_NUMBER(high) sf64_from_words(high, 0u)
#define BENCH_THREAD (id.x % (TABLES * GROUP))
#define BENCH_ROLLED

@compute @workgroup_size(GROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
#include BODY
}
