// Beside a user's own templates and the C++ library, sf64 acts as double does, and changes nothing else.
#include "sf64_math.h" // first, where it could leak into namespace std

#include <algorithm>
#include <cassert>
#include <cmath>
#include <complex>
#include <numeric>
#include <type_traits>
#include <utility>
#include <vector>

template <class T> T clamp(T x, T low, T high) { return x < low ? low : std::min(x, high); }
static const int step = 1; // a global may have an overload's name

namespace game {
template <class T> T round(const T &x) { return floor(x + 0.5); }
template <class T> T pow(T x, int n) { return x * n; }
template <class T> T snap(T x) { return round(x) + pow(x, 0); }
} // namespace game

// An overload of ours would match an integer operand better than this does.
static sf64 minimum(sf64 a, sf64 b) { return a < b ? a : b; }

template <class T> static void check_names() {
    using std::isnan;
    const T nan = NAN;
    assert(isnan(clamp(nan, T(0), T(1))));
    assert(game::snap(T(-2.5)) == -2);
    using std::max;
    using std::min;
    using std::signbit;
    using std::sqrt;
    assert(isnan(max(nan, T(1))) && isnan(min(nan, T(1))) && signbit(max(-T(0), T(0))));
    assert(sqrt(T(9)) == 3);
}

template <class T> static void check_containers() {
    const std::vector<T> nested{{1, 2}};
    assert(nested.size() == 2 && nested[1] == 2);
    const T nan = NAN;
    assert((std::pair<T, int>{nan, 1} < std::pair<T, int>{1, 2}) ==
           (std::pair<double, int>{NAN, 1} < std::pair<double, int>{1, 2}));
    assert((std::vector<T>{nan} <= std::vector<T>{1}) ==
           (std::vector<double>{NAN} <= std::vector<double>{1}));
#ifdef __cpp_lib_three_way_comparison
    assert((T(1) <=> 2) < 0 && (3 <=> T(2)) > 0 && (T(0) <=> -0.0) == 0);
    assert((nan <=> nan) == std::partial_ordering::unordered);
#endif
}

template <class T> static void check_numbers_on_the_left() {
    double sum = 0.1;
    float narrow = 0.1F;
    int whole = 7;
    (sum += T(0.2)) *= T(3);
    narrow -= T(1e-9);
    whole /= T(0.5);
    assert(sum == (0.1 + 0.2) * 3 && narrow == float(0.1F - 1e-9) && whole == 14 * step);
}

// A class of the user's own, derived from ours.
struct Metres : sf64 {
    explicit Metres(sf64 x) : sf64(x) {}
};

template <class T> auto in_std(T x, int) -> decltype(std::sqrt(x), std::true_type());
template <class T> std::false_type in_std(T x, long);
static_assert(!decltype(in_std(sf64(), 0))::value, "std::sqrt does not depend on the order of includes");
static_assert(!std::is_constructible<sf64, double, double>::value, "two numbers are never two words");

template <class T> auto is_complete(int) -> decltype(void(sizeof(T)), std::true_type());
template <class T> std::false_type is_complete(long);
static_assert(!decltype(is_complete<std::complex<sf64>>(0))::value, "the generic complex is refused");

constexpr bool has_words(sf64 x, uint32_t hi, uint32_t lo) { return x.hi == hi && x.lo == lo; }
static_assert(has_words(0, 0, 0) && has_words(-3, 0xC0080000, 0) && has_words(1U, 0x3FF00000, 0) &&
                  has_words(INT32_MIN, 0xC1E00000, 0) && has_words(0x1FFFFFFFFFFFFF, 0x433FFFFF, 0xFFFFFFFF),
              "integers are constants");
static_assert(has_words(-sf64_pi(), 0xC00921FB, 0x54442D18) && has_words(sf64_from_words(1, 2), 1, 2) &&
                  has_words(std::numeric_limits<sf64>::lowest(), 0xFFEFFFFF, 0xFFFFFFFF),
              "and so are the named values");

template <class T> static void check() {
    check_names<T>();
    check_containers<T>();
    check_numbers_on_the_left<T>();
}

int main() {
    check<double>();
    check<sf64>();
    check<sf64_unp>();
    assert(sqrt(Metres(4)) == 2 && min(sf64(NAN), 1) == 1);
    assert(minimum(sf64(NAN), 1) == 1);
#ifdef __GLIBCXX__ // its <cmath> leaves C's sqrt alone in the global namespace
    double squares[] = {4, 9};
    std::transform(squares, squares + 2, squares, sqrt);
    assert(squares[1] == 3);
#endif
    const std::vector<sf64> terms = {1, 2, 3};
    assert(std::accumulate(terms.begin(), terms.end(), sf64_zero(), sf64_add) == 6);
}
