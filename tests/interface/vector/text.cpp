// sf64_cpp.h reads, writes and hashes as double does.
#include "sf64_cpp.h"

#include <iomanip>
#include <iostream>
#include <sstream>
#include <unordered_set>

template <class T> static std::string results() {
    using std::to_string;
    std::ostringstream out;
    T x = 7;
    for (const char *text : {"0.1", " -1e-320 ", "", "x", "1e999"}) {
        std::istringstream in(text);
        in >> x;
        out << in.rdstate() << std::setw(12) << x << ' ' << std::setprecision(17) << x << to_string(x)
            << '\n';
    }
    out << std::unordered_set<T>{0.0, -0.0, 0.1, 1, 0.1}.size() << std::hash<T>()(0.1) << '\n';
#ifdef __cpp_lib_to_chars
    using std::from_chars;
    using std::to_chars;
    for (const std::string text : {"0.30000000000000004,", "x", "1e999"}) {
        char room[64];
        out << from_chars(text.data(), text.data() + text.size(), x).ptr;
        out << std::string(room, to_chars(room, room + 64, x).ptr) << ' ';
        out << std::string(room, to_chars(room, room + 64, x, std::chars_format::hex, 3).ptr) << '\n';
    }
#endif
    return out.str();
}

int main() {
    if (results<sf64>() != results<double>()) {
        std::cout << "On sf64:\n" << results<sf64>() << "On double:\n" << results<double>();
        return 1;
    }
}
