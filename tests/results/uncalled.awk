# Takes the preprocessed calls.h and the list of public functions, and fails if the tests' own text leaves one
# of them uncalled.
NR == FNR && /^# [0-9]+ "/ { is_test = $3 ~ /tests\/common\//; next }
NR == FNR { if (is_test) text = text " " $0; next }

{ split($0, columns, /[(,]/) }
text !~ "[^a-z0-9_]" columns[2] " *\\(" { print "no row of tests/common/table calls " columns[2]; status = 1 }
END { exit status || FNR == NR }
