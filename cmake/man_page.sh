#!/usr/bin/env bash
# man_page.sh PROGRAM OUTPUT: makes a program's man page from its own --help.
set -euo pipefail
export LC_ALL=C
program=$1
name=$(basename "$program")

# Turns the help of one command into roff. Help's columns are two or more spaces apart.
roff() {
  sed -E 's/\\/\\e/g; s/-/\\-/g; s/\x27/\\(aq/g' | awk -v program_only="$1" '
    /^Usage: / { sub(/^Usage: /, ""); print (program_only ? ".B " : ".SS ") $0 "\n.PP"; next }
    /^[A-Z][a-z]+:$/ { section = $0; print ".PP\n.I " $0; next }
    /^$/ { section = ""; next }
    section == "Examples:" { print ".RS\n.EX\n\\&" substr($0, 3) "\n.EE\n.RE"; next }
    section != "" { sub(/^ +/, ""); sub(/  +/, "\\fR\n"); print ".TP\n\\fB" $0; next }
    { print ".PP\n\\&" $0 }'
}

rm -f "$2" # it is root's after sudo cmake --install
help=$("$program" --help)
{
  echo '.\" -*- coding: UTF-8 -*-'
  echo ".TH ${name^^} 1 \"\" \"$("$program" --version)\""
  printf '.nh\n.ad l\n.SH NAME\n%s \\- %s\n.SH SYNOPSIS\n' "$name" "$(sed -n 2p <<<"$help")"
  # The options here are those of the default command, which has a section of its own.
  sed '2d; /^Options:/,/^$/d' <<<"$help" | roff 1
  echo .SH COMMANDS
  awk '/^Commands:/, /^$/ { if (/^  [a-z]/) print $1 }' <<<"$help" | while read -r command; do
    [[ $command != serve || -e ${program%/*}/leapslide-serve ]] || continue # a program of its own
    "$program" "$command" --help | roff 0
  done
  printf '.SH SEE ALSO\n.BR pdbgen (1),\n.BR query (1),\nand the manual in\n.IR %s .\n' \
    share/doc/leapslide/docs | grep -v "^.BR $name"
} | gzip -9n >"$2"
