# Takes the table's rows as bench.mk lists them, and prints the catalogue of elementary functions for workloads.h.
# An adapter has a function if it defines bench_NAME, or defines bench_math and not BENCH_WITHOUT_NAME.
BEGIN { FS = "[(), ]+" }

$1 == "ELEMENTARY" {
    name = substr($3, length("sf64_") + 1)
    arguments = $5 == "sf64" ? "(a, b)" : "(a)"
    if (name != "sincos") {
        print "#if defined(bench_math) && !defined(bench_" name ") && !defined(BENCH_WITHOUT_" name ")"
        print "#define bench_" name arguments " bench_math(" name ", " substr(arguments, 2) "\n#endif"
    } else {
        print "#ifdef bench_sine_and_cosine\n#define bench_" name " bench_call_both\n#endif"
    }
    print "#ifdef bench_" name
    print "#define BENCH_ROW_" name "(ROW, X) ROW(X, " name ", " $(NF - 2) ", " $(NF - 1) ", bench_" name arguments ")"
    print "#else\n#define BENCH_ROW_" name "(ROW, X)\n#endif"
    all = all " BENCH_ROW_" name "(ROW, X)"
}

END { print "#define BENCH_FUNCTIONS(ROW, X)" all }
