# Draws docs/performance.svg from a file of bench/results: each bar is the first cell with its row and column.

BEGIN {
    FS = " *[|] *"
    libraries = split("sf64 metal-softfloat fpemu berkeley-inlined", column_name, " ")
    split("sf64,metal-softfloat,NVIDIA fpemu,Berkeley SoftFloat", legend, ",")
    split("#1f6feb #d98e32 #5c9e6e #9aa1ab", colour, " ")
    groups = split("add mixed,mul mixed,div mixed,sqrt mixed,fma mixed,kahan,mandelbrot,gravity", row_name, ",")
    MARGIN = 20; BAR = 23; GAP = 18; TOP = 90; FLOOR = 300
}

function fail(message) {
    print FILENAME ": " message | "cat >&2"
    exit 1
}

function text(x, y, attributes, content) {
    printf "<text x=\"%d\" y=\"%d\"%s>%s</text>\n", x, y, attributes, content
}

function box(x, y, width, height, fill) {
    printf "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n", x, y, width, height, fill
}

{ sub(/\r$/, "") }
!/^[|]/ { in_table = 0; next }
!in_table { in_table = 1; split($0, heading); next }
{ for (i = 3; i < NF; i++) if (!(($2, heading[i]) in rate)) rate[$2, heading[i]] = $i }

END {
    for (group = 1; group <= groups; group++)
        for (library = 1; library <= libraries; library++) {
            value = rate[row_name[group], column_name[library]] + 0
            if (value <= 0) fail("no rate in row '" row_name[group] "', column '" column_name[library] "'")
            if (value > highest) highest = value
        }

    pitch = libraries * BAR + GAP
    width = 2 * MARGIN + groups * pitch - GAP
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" ", width, FLOOR + 36
    print "font-family=\"sans-serif\" font-size=\"13\" fill=\"#1f2328\">"
    print "<!-- Drawn from bench/results by `make chart`. Do not edit. -->"
    box(0, 0, width, FLOOR + 36, "#ffffff")
    text(MARGIN, 28, " font-size=\"16\" font-weight=\"bold\"", "Exact binary64 in software on an NVIDIA H100, Gop/s")
    for (library = 1; library <= libraries; library++) {
        box(MARGIN + (library - 1) * 150, 44, 12, 12, colour[library])
        text(MARGIN + (library - 1) * 150 + 18, 55, "", legend[library])
    }
    for (group = 1; group <= groups; group++) {
        left = MARGIN + (group - 1) * pitch
        for (library = 1; library <= libraries; library++) {
            value = rate[row_name[group], column_name[library]]
            x = left + (library - 1) * BAR
            height = int(value / highest * (FLOOR - TOP))
            box(x, FLOOR - height, BAR - 2, height, colour[library])
            text(x + BAR / 2 - 1, FLOOR - height - 4, " font-size=\"10\" text-anchor=\"middle\"", int(value + 0.5))
        }
        text(left + libraries * BAR / 2, FLOOR + 20, " text-anchor=\"middle\"", row_name[group])
    }
    print "</svg>"
}
