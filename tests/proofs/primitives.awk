# Finds the header's primitives: the translated functions whose whole body is an #if chain.
#
#   -v print_as=header  prints the header, with each primitive asserting its domain from contracts.h
#   -v print_as=tests   prints each primitive's portable body under another name, and a test of the two

function if_defined(macro, statement) {
    return "#ifdef " macro "\n    " statement "\n#endif"
}

function declare(parameter,    word) {
    split(parameter, word, " ")
    print "    const " parameter " = " (parameter ~ /uint32_t count$/ ? "any_count" : "any_" word[1]) "();"
    return word[2]
}

function print_test(    parameter, count, i, arguments) {
    print "static " type " portable_" name "(" parameters ") {\n" portable "}"
    print "static void test_" name "(void) {"
    count = split(parameters, parameter, ",")
    for (i = 1; i <= count; i++) {
        arguments = arguments (i > 1 ? ", " : "") declare(parameter[i])
    }
    print if_defined("DOMAIN_" name, "if (!DOMAIN_" name ") return;")
    print if_defined("AGREEMENT_" name, "if (!AGREEMENT_" name ") return;")
    print "    " type " native = " name "(" arguments ");"
    print "    " type " portable = portable_" name "(" arguments ");"
    print if_defined("RESULT_" name, "native = RESULT_" name "(native), portable = RESULT_" name "(portable);")
    print "    size_t size = sizeof native;\n" if_defined("SIZE_" type, "size = SIZE_" type ";")
    print "    compare(\"" name "\", &native, &portable, size);\n}"
    tests = tests " X(" name ")"
}

/^\/\/ \[translate\]/ { translated = 1 }
/^\/\/ \[\/translate\]/ { translated = 0 }

translated && /^#if/ && opened {
    split(signature, part, /[()]/)
    split(part[1], word, " ")
    type = word[2]
    name = word[3]
    parameters = part[2]
    inside = 1
    portable = ""
    if (print_as == "header") {
        assertion = "assert(DOMAIN_" name ");"
        print (parameters ~ /uint32_t count/ ? assertion : if_defined("DOMAIN_" name, assertion))
    }
}

inside && /^#endif/ {
    # The two kinds of seed differ by design. The suite runs on both.
    if (print_as == "tests" && name !~ /_seed$/) {
        print_test()
    }
    inside = in_portable = 0
}

in_portable { portable = portable $0 "\n" }
inside && /^#else/ { in_portable = 1 }

{
    signature = /^SF64_(INLINE|COLD|PUBLIC|OUTLINE)/ ? $0 : signature " " $0
    opened = signature ~ /^SF64_[^{;]*[{]$/
    if (print_as == "header") {
        print
    }
}

END {
    if (print_as == "tests") {
        print "#define PRIMITIVES(X)" tests
    }
}
