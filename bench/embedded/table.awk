# Joins the files that `count` wrote into a table, with a column named after each.
BEGIN { FS = "|" }

FNR == 1 {
    name = FILENAME
    gsub(/.*\/|\.txt$/, "", name)
    width = length(name)
    heading = heading " " name " |"
    rule = rule sprintf(" %" width "s |", "--:")
}

{
    label[FNR] = $1
    cells[FNR] = cells[FNR] sprintf(" %" width "s |", $2)
}

END {
    printf "| %-12s |%s\n| %-12s |%s\n", "Instructions", heading, "---", rule
    for (row = 1; row in label; row++) printf "| %-12s |%s\n", label[row], cells[row]
}
