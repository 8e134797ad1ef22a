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

template <class Vector> static void print(std::ostream &out, const Vector &v) {
    out << v.x << ' ' << v.y << ' ' << v.z << '\n';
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
    print(out, glm::rotate(glm::perspective(T(1), T(1.5), T(0.1), T(100)), T(0.7), a)[2]);
}

template <class T> static std::string results() {
    std::ostringstream out;
    out.precision(17);
    use_eigen<T>(out);
    use_glm<T>(out);
    return out.str();
}

int main() {
    if (results<sf64>() != results<double>()) {
        std::cout << "On sf64:\n" << results<sf64>() << "On double:\n" << results<double>();
        return 1;
    }
}
