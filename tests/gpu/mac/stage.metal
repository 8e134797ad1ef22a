// The formula of ../guide.c, 0.1 * sqrt(a * a + b * b), written with more of C++ at each stage. It follows the library.
#if defined(STAGE_literals)
constant sf64 tenth = 0.1_sf64;
#else
constant sf64 tenth = SF64_CONSTANT(0x3FB99999u, 0x9999999Au);
#endif

kernel void run(device const sf64 *operands [[buffer(0)]], device sf64 *results [[buffer(1)]],
                uint index [[thread_position_in_grid]]) {
    if (index >= 256) { // That driver has so many points, and counts on smaller groups than this host's.
        return;
    }
    const sf64 a = operands[2 * index], b = operands[2 * index + 1];
#if defined(STAGE_plain)
    const sf64 sum = sf64_add(sf64_mul(a, a), sf64_mul(sf64_mul(sf64_from_i32(1), b), b));
    results[index] = sf64_mul(sf64_sqrt(sum), sf64_from_words(tenth.hi, tenth.lo));
#elif defined(STAGE_operators)
    sf64_unp sum = a * a;
    sum += int(sf64(1.0f + float(a - a))) * b * b;
    results[index] = sf64(sqrt(max(sum, -sum))) * int(a > b);
    results[index] *= sf64_from_words(tenth.hi, tenth.lo);
#elif defined(STAGE_literals)
    const sf64 sum = sf64_add(sf64_mul(a, a), sf64_mul(sf64_mul(1e0_sf64, b), b));
    results[index] = sf64_mul(sf64_sqrt(sum), sf64_from_words(tenth.hi, tenth.lo));
#elif defined(STAGE_companions)
    results[index] = fmod(sqrt(a * a + b * b) * sf64_from_words(tenth.hi, tenth.lo), exp(sf64(700)));
#endif
}
