# Turns ASCII text files into the elements of a C array of strings, one for each file. They are
# written as bytes because a compiler need not take a string of more than 4,095 characters.

BEGIN {
    for (i = 32; i < 127; i++)
        code[sprintf("%c", i)] = i
}

FNR == 1 {
    if (NR > 1)
        print "0},"
    print "(const char[]){"
}

{
    for (i = 1; i <= length($0); i++) {
        character = substr($0, i, 1)
        if (!(character in code)) {
            print FILENAME ":" FNR ": only printable ASCII can be embedded" | "cat >&2"
            exit 1
        }
        printf "%d,", code[character]
    }
    print "10,"
}

END {
    print "0},"
}
