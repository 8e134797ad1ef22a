// Eigen and glm give the same bits on sf64 as on double, whether their headers come before ours or after.
#ifdef OURS_FIRST
#include "sf64_cpp.h"
#include "sf64_glm.h"
#include "sf64_vector.h"
#endif

#define EIGEN_DONT_VECTORIZE // which would change the order of double's sums
#include <Eigen/Dense>
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include "sf64_cpp.h"
#include "sf64_glm.h"
#include "sf64_vector.h"

#include <iostream>
#include <sstream>

template <class T> static void use_eigen(std::ostream &out) {
    Eigen::Matrix<T, 3, 3> m;
    m << 4, 0.1, 2, 0.1, 5, -3, 2, -3, 7;
    const Eigen::Matrix<T, 3, 1> v(1, 0.3, -2);
    const Eigen::Matrix<T, 3, 1> x = m.partialPivLu().solve(v);
    out << x << '\n'
        << m.inverse() << '\n'
        << v.normalized().cross(x) << '\n'
        << v.array().abs().sqrt() << '\n';
    out << m.jacobiSvd().singularValues() << '\n' << v.stableNorm() << v.allFinite() << '\n';
    out << (m * x).isApprox(v * T(1 + 1e-14)) << (m * x).isApprox(v * T(1 + 1e-10)) << (m * x - v).isZero()
        << '\n';
    const Eigen::Matrix<std::complex<T>, 2, 1> waves(std::complex<T>(0.1, 2), std::complex<T>(3, -0.7));
    out << waves.dot(waves.reverse()) << waves.norm() << '\n';
}

// The sign of a NaN is the hardware's choice.
template <class Vector> static void print(std::ostream &out, const Vector &v) {
    for (int i = 0; i < 3; i++) {
        const double x = double(v[i]);
        out << (std::isnan(x) ? std::fabs(x) : x) << (i < 2 ? ' ' : '\n');
    }
}

template <class T> static void use_glm(std::ostream &out) {
    typedef glm::vec<3, T> Vector;
    const Vector a(1, 0.3, -2.5), b(4, 0.1, 2);
    const glm::mat<4, 4, T> view = glm::translate(glm::lookAt(a, b, Vector(0, 1, 0)), b);
    print(out, glm::inverse(view) * glm::vec<4, T>(a, 1));
    print(out, glm::normalize(glm::cross(a, b)) * glm::distance(a, b) + glm::reflect(a, b));
    print(out, glm::normalize(glm::qua<T>(1, 2, 3, 4)) * a);
    print(out, glm::clamp(glm::mix(a, b, T(0.1)), T(0), T(1)) + glm::max(a, b) + glm::abs(a));
    print(out, glm::floor(a) + glm::fract(a) * glm::ceil(b) + glm::round(a) * glm::trunc(a) + glm::mod(a, b));
    print(out, glm::sqrt(b) + glm::inversesqrt(b));
    out.precision(13); // the system's elementary functions may not be correctly rounded
    print(out, glm::sin(a) + glm::cos(b) * glm::tan(a) + glm::atan(a, b) + glm::atan(a));
    print(out, glm::exp(a) + glm::log(b) * glm::exp2(a) + glm::log2(b) + glm::pow(b, a));
    print(out, glm::angleAxis(glm::sqrt(T(2)), a) * b);
    print(out, glm::asin(a / T(3)) - glm::acos(b / T(5)));
    print(out, glm::sinh(a) + glm::cosh(b) * glm::tanh(a));
    print(out, glm::asinh(a) + glm::acosh(b + T(1)) * glm::atanh(a / T(3)));
    print(out, glm::rotate(glm::perspective(T(1), T(1.5), T(0.1), T(100)), T(0.7), a)[2]);
}

// The rest of GLSL's functions, on the numbers and vectors where two ways to write one would differ.
template <class T, class Value> static void use_glsl_on(std::ostream &out, Value a, Value b) {
    const Value one(1);
    Value whole;
    for (const Value &result : {glm::abs(a),
                                glm::sign(a),
                                glm::fract(a),
                                glm::modf(a, whole),
                                whole,
                                glm::mod(a, b),
                                glm::min(a, b),
                                glm::max(a, b),
                                glm::clamp(a, b, one),
                                glm::mix(a, b, 0.1F),
                                glm::mix(a, b, true),
                                glm::step(a, b),
                                glm::smoothstep(a, one, b),
                                glm::inversesqrt(a),
                                glm::radians(a),
                                glm::degrees(a),
                                Value(glm::isnan(a)),
                                Value(glm::isinf(a)),
                                Value(glm::length(a)),
                                Value(glm::distance(a, b)),
                                Value(glm::dot(a, b)),
                                glm::faceforward(a, b, one),
                                glm::reflect(a, b),
                                glm::refract(a, b, T(0.6)),
                                glm::refract(a, b, T(1.5))}) {
        print(out, glm::vec<3, T>(result));
    }
}

template <class T> static void use_glsl(std::ostream &out, T x, T y) {
    typedef glm::vec<3, T> Vector;
    const Vector a(x, 0.3, -0.5), b(y, 0.4, 0.1);
    use_glsl_on<T>(out, x, y);
    use_glsl_on<T>(out, a, b);
    print(out, glm::lessThan(a, b));
    print(out, glm::lessThanEqual(a, b));
    print(out, glm::greaterThan(a, b));
    print(out, glm::greaterThanEqual(a, b));
    print(out, glm::equal(a, b));
    print(out, glm::mix(a, b, glm::notEqual(a, b)));

    glm::ivec3 powers;
    print(out, glm::ldexp(glm::frexp(a, powers), glm::ivec3(1, -1070, 3)));
    print(out, Vector(powers));
    const T fraction = glm::frexp(y, powers.x);
    print(out, Vector(fraction, glm::ldexp(x, powers.x), glm::fma(x, y, T(-0.49))));
}

template <class T> static std::string results() {
    std::ostringstream out;
    out.precision(17);
    use_eigen<T>(out);
    const double infinity = std::numeric_limits<double>::infinity();
    const double samples[] = {0.0, -0.0, 0.7, 2.5, -3.5, infinity, std::numeric_limits<double>::quiet_NaN()};
    for (const double x : samples) {
        for (const double y : samples) {
            use_glsl<T>(out, x, y);
        }
    }
    use_glm<T>(out);
    return out.str();
}

// For vectors of double, glm has no fma, and its roundEven overflows an int.
static bool does_better_than_double() {
    typedef glm::vec<2, sf64> Vector;
    return glm::fma(Vector(0.1), Vector(10), Vector(-1)) == Vector(std::fma(0.1, 10, -1)) &&
           glm::roundEven(Vector(-3.5, 1e10 + 0.5)) == Vector(-4, 1e10);
}

int main() {
    if (!does_better_than_double()) {
        std::cout << "glm::fma or glm::roundEven is wrong\n";
        return 1;
    }
    if (results<sf64>() != results<double>()) {
        std::cout << "On sf64:\n" << results<sf64>() << "On double:\n" << results<double>();
        return 1;
    }
}
