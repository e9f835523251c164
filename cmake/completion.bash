# shellcheck shell=bash
# Bash completion for pdbgen and query. It reads their --help, so it is never out of date.
_leapslide() {
  local program=$1 word=$2 previous=$3 commands typed command='' help value offers
  commands=$("$program" --lang en --help | awk '/^Commands:/, /^$/ { if (/^  [a-z]/) print $1 }')
  for typed in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ -z $command ]] && grep -qxF -- "$typed" <<<"$commands"; then command=$typed; fi
  done
  help=$("$program" ${command:+"$command"} --lang en --help)
  value=$(awk -F '  +' -v option="$previous " \
    'index($2, option) == 1 && /^  --/ { print substr($2, length(option) + 1) }' <<<"$help")

  if [[ $value == *'|'* ]]; then
    offers=${value//|/ }
  elif [[ -z $value && $word == -* ]]; then
    offers=$(sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help")
  elif [[ -z $value && -z $command ]]; then
    offers=$commands
  else
    return 0 # file names
  fi
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
}
complete -o default -F _leapslide pdbgen query
