# Takes contracts.h and the list of primitives, and prints a header in which every primitive has a domain.
# Included first, that header makes each call assert it.

BEGIN { FS = "[(), ]+" }

function fail(message) {
    print ARGV[1] ": " message >"/dev/stderr"
    status = 1
}

NR == FNR {
    print
    if ($1 == "#define") {
        unused[substr($2, length("DOMAIN_") + 1)]
    }
    next
}

$2 in unused { delete unused[$2]; next }
/uint32_t count/ { fail($2 " takes a count, so it needs a domain") }
{ print "#define DOMAIN_" $2 "(...) true" }

END {
    for (name in unused) {
        fail(name " is no primitive")
    }
    print "#ifndef SF64_DEFINE"
    print "#include <assert.h>"
    print "#define SF64_DEFINE(R, name, body, parameters, arguments) \\"
    print "    SF64_INLINE R name parameters { assert(DOMAIN_##name arguments); return body arguments; }"
    print "#endif"
    exit status
}
