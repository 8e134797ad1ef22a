// Holds builds of sf64_math.h on an NVIDIA GPU to the CPU's results on the suite's sweeps and draws, to the
// digest, and to each other on many seeded cases. As one build doubts every estimate, the last tests the fast
// phase against the accurate one.
//
//     gpu [CASES [FUNCTION]]
#include <algorithm>
#include <vector>

#include "../../results/math/library.h"

#include "cuda_error.h"
#include "gpu_build.h"

extern "C" {
#include "../../results/math/build.h"
#include "../../results/math/digest.h"
#include "../../results/math/families.h"
}

namespace {

constexpr uint32_t BATCH = 1 << 24;
constexpr uint32_t DRAWS = 100000;

struct gpu_build {
    const char *name;
    launcher *launch;
};

std::vector<gpu_build> &gpu_builds() {
    static std::vector<gpu_build> builds;
    return builds;
}

struct findings {
    uint32_t failures, first_index;
};

__device__ findings found;

template <typename T> T *allocate_batch() {
    T *array;
    require(cudaMalloc(&array, BATCH * sizeof(T)));
    return array;
}

template <typename T> T fetch(const T *place) {
    T value;
    require(cudaMemcpy(&value, place, sizeof value, cudaMemcpyDeviceToHost));
    return value;
}

__global__ void generate(uint32_t operation, uint32_t seed, operand_bits *operands) {
    const uint32_t i = blockIdx.x * THREADS + threadIdx.x;
    const cases_input input = cases_math_operands(operation, i, seed);
    operands[i] = {sf64_pair_to_u64(input.a), sf64_pair_to_u64(input.b)};
}

__global__ void compare(const uint64_t *results, const uint64_t *expected, uint32_t count) {
    const uint32_t i = blockIdx.x * THREADS + threadIdx.x;
    if (i < count && results[i] != expected[i]) {
        atomicAdd(&found.failures, 1);
        atomicMin(&found.first_index, i);
    }
}

// The calls that the suite makes on the CPU, and their results.
std::vector<operand_bits> recorded_operands;
std::vector<uint64_t> recorded_results;

uint64_t record(test_case call) {
    recorded_operands.push_back({call.a, call.b});
    recorded_results.push_back(sf64_pair_to_u64(
        cases_math_apply(call.operation, sf64_pair_from_u64(call.a), sf64_pair_from_u64(call.b))));
    return recorded_results.back();
}

class gpu_test {
  public:
    uint64_t cases = 0, failures = 0;
    sf64_pair digest = {0, 0};

    void check_as_on_cpu(uint32_t operation) {
        recorded_operands.clear();
        recorded_results.clear();
        random_restart(operation);
        sweep(operation);
        for (uint32_t i = 0; i < DRAWS; i++) {
            check(draw(operation));
        }
        const uint32_t count = static_cast<uint32_t>(recorded_results.size());
        require(
            cudaMemcpy(operands, recorded_operands.data(), count * sizeof *operands, cudaMemcpyHostToDevice));
        require(
            cudaMemcpy(expected, recorded_results.data(), count * sizeof *expected, cudaMemcpyHostToDevice));
        check_builds(0, operation, count);
    }

    // The first build's results are the expected ones.
    void check_seeded(uint32_t operation, uint32_t seed, uint32_t count) {
        generate<<<blocks_for(count), THREADS>>>(operation, seed, operands);
        gpu_builds()[0].launch(operation, operands, expected, count);
        check_builds(1, operation, count);
    }

    void add_to_digest(uint32_t operation) {
        check_seeded(operation, 0, CASES_DIGEST_INDICES);
        uint64_t terms[CASES_DIGEST_INDICES];
        require(cudaMemcpy(terms, expected, sizeof terms, cudaMemcpyDeviceToHost));
        for (uint32_t i = 0; i < CASES_DIGEST_INDICES; i++) {
            digest = cases_digest_sum(digest, cases_digest_term(operation, i, sf64_pair_from_u64(terms[i])));
        }
    }

  private:
    operand_bits *const operands = allocate_batch<operand_bits>();
    uint64_t *const expected = allocate_batch<uint64_t>();
    uint64_t *const results = allocate_batch<uint64_t>();

    void check_builds(size_t first, uint32_t operation, uint32_t count) {
        for (size_t i = first; i < gpu_builds().size(); i++) {
            findings batch = {0, UINT32_MAX};
            require(cudaMemcpyToSymbol(found, &batch, sizeof batch));
            gpu_builds()[i].launch(operation, operands, results, count);
            compare<<<blocks_for(count), THREADS>>>(results, expected, count);
            require(cudaGetLastError());
            require(cudaMemcpyFromSymbol(&batch, found, sizeof batch));
            if (batch.failures != 0) {
                const operand_bits wrong = fetch(operands + batch.first_index);
                printf("%s: ", gpu_builds()[i].name);
                print_mismatch(call_of(operation, wrong.a, wrong.b), fetch(results + batch.first_index),
                               fetch(expected + batch.first_index));
            }
            failures += batch.failures;
        }
        cases += count;
    }
};

} // namespace

void add_gpu_build(const char *name, launcher *launch) { gpu_builds().push_back({name, launch}); }

int main(int argc, char **argv) {
    const arguments wanted = read_arguments(argc, argv, 100000000, UINT64_C(1) << 48);
    add_build("CPU", record);
    gpu_test test;
    for (uint32_t operation = wanted.first; operation < wanted.end; operation++) {
        test.check_as_on_cpu(operation);
        test.add_to_digest(operation);
        for (uint64_t done = 0; done < wanted.cases && test.failures == 0; done += BATCH) {
            test.check_seeded(operation, static_cast<uint32_t>(1 + done / BATCH),
                              static_cast<uint32_t>(std::min<uint64_t>(BATCH, wanted.cases - done)));
        }
    }
    const bool cpu_is_right = report("CPU");
    printf("GPU: %" PRIu64 " cases in %zu builds, %" PRIu64 " wrong\n", test.cases, gpu_builds().size(),
           test.failures);
    return !(check_digest(wanted, test.digest) && cpu_is_right && test.failures == 0);
}
