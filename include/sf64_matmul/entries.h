// Part of sf64_matmul.h: the loops of one thread over the terms of an entry, for every language.
// SPDX-License-Identifier: MIT
//
// C and CUDA compile this file, groups.h and tiles.h as they stand, and the translator copies their functions
// into each shading language: see metal/translator/languages/copy.h. A language supplies only intrinsics,
// which C and CUDA have in intrinsics.h. GLSL and WGSL have no pointers to memory, and leave out the argument
// `memory`.
//
//     sf64_matmul_a(memory, i), _b and _c  return the element of that array at index i
//     sf64_matmul_store(memory, i, x)      sets that of C

// This gives the elements i, i + spacing and so on of a line, as they are stored.
SF64_INLINE sf64_four sf64_load_four(const sf64_matmul_memory *memory, sf64_line line, uint32_t i,
                                     uint32_t spacing) {
    const uint32_t first = sf64_index_along(line, i);
    const uint32_t second = sf64_index_along(line, i + spacing);
    const uint32_t third = sf64_index_along(line, i + 2u * spacing);
    const uint32_t fourth = sf64_index_along(line, i + 3u * spacing);
    if (line.is_column != 0u) {
        return sf64_four_of(sf64_matmul_b(memory, first), sf64_matmul_b(memory, second),
                            sf64_matmul_b(memory, third), sf64_matmul_b(memory, fourth));
    }
    return sf64_four_of(sf64_matmul_a(memory, first), sf64_matmul_a(memory, second),
                        sf64_matmul_a(memory, third), sf64_matmul_a(memory, fourth));
}

// These give the two factors of an entry's product number i. The second is negated if the job subtracts.
SF64_INLINE sf64 sf64_left_factor(const sf64_matmul_memory *memory, sf64_matmul_job job, sf64_spot spot,
                                  uint32_t i) {
    return sf64_matmul_a(memory, sf64_index_along(sf64_line_for(job, spot, false), i));
}

SF64_INLINE sf64 sf64_right_factor(const sf64_matmul_memory *memory, sf64_matmul_job job, sf64_spot spot,
                                   uint32_t i) {
    const sf64_line column = sf64_line_for(job, spot, true);
    return sf64_with_negation(sf64_matmul_b(memory, sf64_index_along(column, i)), column.negation);
}

// This gives the term that an entry's old value makes. If there is none, it gives -0, which changes no sum of
// other terms.
SF64_INLINE sf64 sf64_old_value(const sf64_matmul_memory *memory, sf64_matmul_job job, sf64_spot spot) {
    if (job.update == SF64_MATMUL_SET) {
        return sf64_from_words(SF64_SIGN, 0u);
    }
    return sf64_matmul_c(memory, sf64_index_in(job.c, spot));
}

// This finds item `number` in a batch of grids, where the items are counted row by row.
SF64_INLINE sf64_spot sf64_spot_in_grids(uint32_t number, uint32_t rows, uint32_t columns) {
    const uint32_t row_of_all = number / columns;
    const uint32_t batch = row_of_all / rows;
    return sf64_spot_of(batch, row_of_all - batch * rows, number - row_of_all * columns);
}

// This loads only the terms that exist. The other fields are copied from `last`, which must be zeros or an
// opening for the same job. That costs less than clearing them.
SF64_INLINE sf64_opening sf64_open_entry(const sf64_matmul_memory *memory, sf64_matmul_job job,
                                         sf64_spot spot, sf64_opening last) {
    const sf64_line row = sf64_line_for(job, spot, false);
    const sf64_line column = sf64_line_for(job, spot, true);
    sf64_opening opening = last;
    if (job.k > 0u) {
        opening.left.first = sf64_matmul_a(memory, row.start);
        opening.right.first = sf64_matmul_b(memory, column.start);
    }
    if (job.k > 1u) {
        opening.left.second = sf64_matmul_a(memory, row.start + row.stride);
        opening.right.second = sf64_matmul_b(memory, column.start + column.stride);
    }
    if (job.k > 2u) {
        opening.left.third = sf64_matmul_a(memory, row.start + 2u * row.stride);
        opening.right.third = sf64_matmul_b(memory, column.start + 2u * column.stride);
    }
    if (job.k > 3u) {
        opening.left.fourth = sf64_matmul_a(memory, row.start + 3u * row.stride);
        opening.right.fourth = sf64_matmul_b(memory, column.start + 3u * column.stride);
    }
    opening.old = sf64_old_value(memory, job, spot);
    return opening;
}

// This sums a thread's share of an entry, which is the products member, member + members and so on. The
// opening has the first four, and each further four are loaded while the last are being added. `rest` is how
// many elements of the lines lie ahead. It counts down, so that the loop ends for any k.
SF64_INLINE sf64_running sf64_run_along(const sf64_matmul_memory *memory, sf64_matmul_job job, sf64_spot spot,
                                        sf64_opening opening, uint32_t member, uint32_t members) {
    const sf64_line row = sf64_line_for(job, spot, false);
    const sf64_line column = sf64_line_for(job, spot, true);
    const uint32_t step = 4u * members;
    sf64_four left = opening.left;
    sf64_four right = opening.right;
    sf64_running sum = sf64_running_before(left.first, right.first);
    for (uint32_t rest = job.k - sf64_word_min(member, job.k); rest != 0u; rest -= step) {
        sf64_four next_left = sf64_four_zeros();
        sf64_four next_right = sf64_four_zeros();
        if (rest > step) {
            next_left = sf64_load_four(memory, row, job.k - rest + step, members);
            next_right = sf64_load_four(memory, column, job.k - rest + step, members);
        }
        if (rest > 3u * members && sf64_are_quick(sum, left, right)) {
            sum = sf64_running_plus_four(sum, left, right, column.negation);
        } else {
            SF64_UNROLL for (uint32_t turn = 0u; turn < 4u; turn++) {
                sum = sf64_running_plus(sum, left.first, right.first, column.negation);
                if (rest <= (turn + 1u) * members) {
                    break;
                }
                left = sf64_without_first(left);
                right = sf64_without_first(right);
            }
        }
        if (rest <= step) {
            break;
        }
        left = next_left;
        right = next_right;
    }
    return sum;
}

// This is sf64_run_along for a thread that has no opening yet. Unlike sf64_open_entry, it skips the old
// value, and loads the factors of the first four products in one batch. Otherwise an NVIDIA GPU would wait
// for them inside the loop, and so for each further four as well.
SF64_INLINE sf64_running sf64_run_share(const sf64_matmul_memory *memory, sf64_matmul_job job, sf64_spot spot,
                                        uint32_t member, uint32_t members) {
    sf64_opening opening = sf64_opening_of_zeros();
    if (job.k != 0u) {
        opening.left = sf64_load_four(memory, sf64_line_for(job, spot, false), member, members);
        opening.right = sf64_load_four(memory, sf64_line_for(job, spot, true), member, members);
    }
    return sf64_run_along(memory, job, spot, opening, member, members);
}

// This is the plain way, for a CPU or for a threadgroup of another size. The thread works out the entries
// first, first + spacing and so on, with an accumulator.
SF64_INLINE void sf64_accumulate_entries(const sf64_matmul_memory *memory, sf64_matmul_job job,
                                         uint32_t first, uint32_t spacing) {
    for (uint32_t number = first; number < sf64_job_entries(job); number += spacing) {
        const sf64_spot spot = sf64_spot_in_grids(number, job.m, job.n);
        sf64_acc s;
        sf64_acc_clear(&s);
        if (job.update != SF64_MATMUL_SET) {
            sf64_acc_add(&s, sf64_old_value(memory, job, spot));
        }
        for (uint32_t i = 0u; i < job.k; i++) {
            sf64_acc_add_product(&s, sf64_left_factor(memory, job, spot, i),
                                 sf64_right_factor(memory, job, spot, i));
        }
        sf64_matmul_store(memory, sf64_index_in(job.c, spot), sf64_acc_round(&s));
    }
}

// This is a threadgroup's share of that. Only the first `busy` groups have work. Leaving out the others, and
// stepping by no more than the number of entries, keeps every entry's number below 2^32.
SF64_INLINE void sf64_accumulate_share(const sf64_matmul_memory *memory, sf64_matmul_job job, uint32_t group,
                                       uint32_t groups, uint32_t index, uint32_t threads) {
    const uint32_t busy = sf64_word_min(groups, sf64_job_entries(job) / threads + 1u);
    if (group < busy) {
        const uint32_t spacing = sf64_word_min(threads * busy, sf64_job_entries(job));
        sf64_accumulate_entries(memory, job, threads * group + index, spacing);
    }
}
