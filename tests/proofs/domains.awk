# awk -v copies=FOLDER -f domains.awk contracts.h PRIMITIVES HEADER...
# This prints a header in which every primitive of the list has a domain. It also copies the library's headers to
# the folder, where each primitive starts by asserting its domain.

function fail(message) {
    print ARGV[1] ": " message >"/dev/stderr"
    status = 1
}

BEGIN {
    FS = "[(), ]+"
    print "#include <assert.h>"
}

FILENAME == ARGV[1] {
    print
    if ($1 == "#define") {
        unused[substr($2, length("DOMAIN_") + 1)]
    }
    next
}

# A line of the list is X(name, result, (parameters), (arguments)).
FILENAME == ARGV[2] {
    match($0, /\([^(]*$/)
    assertion[$2] = " assert(DOMAIN_" $2 substr($0, RSTART) ";"
    unasserted[$2]
    if ($2 in unused) {
        delete unused[$2]
    } else if (/uint32_t count/) {
        fail($2 " takes a count, so it needs a domain")
    } else {
        print "#define DOMAIN_" $2 "(...) true"
    }
    next
}

$1 == "SF64_PRIMITIVE" { name = $3 }
name != "" && sub(/\{/, "{" assertion[name]) { delete unasserted[name]; name = "" }
FNR == 1 { close(copy); copy = copies "/" FILENAME }
{ print >copy }

END {
    for (name in unused) {
        fail(name " is no primitive")
    }
    for (name in unasserted) {
        fail("no definition of " name " was found")
    }
    exit status
}
