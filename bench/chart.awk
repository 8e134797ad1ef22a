# Draws docs/performance.svg from files of bench/results: each bar is the first cell with its row and column.

BEGIN {
    FS = " *[|] *"
    split("sf64 metal-softfloat fpemu berkeley-inlined gpu-double", column_name, " ")
    split("sf64,metal-softfloat,NVIDIA fpemu,Berkeley SoftFloat,hardware double", legend, ",")
    split("#1f6feb #d98e32 #5c9e6e #9aa1ab #1f2328", colour, " ")
    HARDWARE = 5; BARS = 4; GROUPS = 8
    MARGIN = 20; BAR = 23; GAP = 18; TOP = 76; FLOOR = 236; PANEL = 272
}

function fail(message) {
    print "bench/results: " message | "cat >&2"
    exit 1
}

function text(x, y, attributes, content) {
    printf "<text x=\"%d\" y=\"%d\"%s>%s</text>\n", x, y, attributes, content
}

function box(x, y, width, height, fill) {
    printf "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n", x, y, width, height, fill
}

function rate_of(row, library) {
    if (rate[row, column_name[library]] !~ /^([0-9.]+|-)$/) fail("no rate in row '" row "', column '" column_name[library] "'")
    return rate[row, column_name[library]] + 0
}

# Rates share one scale. Times, which are multiples of the hardware's, have one for each group.
function panel(y, title, libraries, prefix, rows, shows_times,    library, row, value, highest) {
    split(libraries, library, " ")
    split(rows, row, ",")
    for (group = 1; group <= GROUPS; group++)
        for (bar = 1; bar <= BARS; bar++) {
            figure = rate_of(prefix row[group], library[bar])
            value[group, bar] = figure = shows_times && figure ? rate_of(prefix row[group], HARDWARE) / figure : figure
            if (figure > highest[shows_times * group]) highest[shows_times * group] = figure
        }

    text(MARGIN, y + 28, " font-size=\"16\" font-weight=\"bold\"", title)
    for (bar = 1; bar <= BARS; bar++) {
        box(MARGIN + (bar - 1) * 150, y + 40, 12, 12, colour[library[bar]])
        text(MARGIN + (bar - 1) * 150 + 18, y + 51, "", legend[library[bar]])
    }
    for (group = 1; group <= GROUPS; group++) {
        left = MARGIN + (group - 1) * (BARS * BAR + GAP)
        for (bar = 1; bar <= BARS; bar++) {
            figure = value[group, bar]
            x = left + (bar - 1) * BAR
            height = int(figure / highest[shows_times * group] * (FLOOR - TOP) + 0.5)
            box(x, y + FLOOR - height, BAR - 2, height, colour[library[bar]])
            text(x + BAR / 2 - 1, y + FLOOR - height - 4, " font-size=\"10\" text-anchor=\"middle\"",
                 figure == 0 ? "-" : sprintf(figure < 10 ? "%.1f" : "%.0f", figure))
        }
        text(left + BARS * BAR / 2, y + FLOOR + 20, " text-anchor=\"middle\"", row[group])
    }
}

{ sub(/\r$/, "") }
!/^[|]/ { in_table = 0; next }
!in_table { in_table = 1; split($0, heading); next }
{ for (i = 3; i < NF; i++) if (!(($2, heading[i]) in rate)) rate[$2, heading[i]] = $i }

END {
    width = 2 * MARGIN + GROUPS * (BARS * BAR + GAP) - GAP
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" ", width, 2 * PANEL
    print "font-family=\"sans-serif\" font-size=\"13\" fill=\"#1f2328\">"
    print "<!-- Drawn from bench/results by `make chart`. Do not edit. -->"
    box(0, 0, width, 2 * PANEL, "#ffffff")
    panel(0, "Exact binary64 in software on an NVIDIA H100, Gop/s: higher is faster", "1 2 3 4", "",
          "add mixed,mul mixed,div mixed,sqrt mixed,fma mixed,kahan,mandelbrot,gravity", 0)
    panel(PANEL, "Whole kernels, time as a multiple of the hardware's: lower is faster", HARDWARE " 1 2 3", "whole ",
          "sum,triad,transform,fft,gemm,nbody,lorenz,raycast", 1)
    print "</svg>"
}
