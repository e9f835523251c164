# shellcheck shell=bash
# Completion for pdbgen and query. It reads their --help, so it is never out of date.
_leapslide() {
  local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
  local commands command help valued offers
  commands=$("$program" --lang en --help | awk '/^Commands:/, /^$/ { if (/^  [a-z]/) print $1 }')
  command=$(printf '%s\n' "${COMP_WORDS[@]:0:$COMP_CWORD}" | grep -xFm 1 "$commands")
  help=$("$program" ${command:+"$command"} --lang en --help)
  # The help of the option before the cursor, if that takes a value.
  valued=$(grep -F -- "  $before " <<<"$help" | grep -E '^  --[a-z-]+ [^ ]' | sed 's/ ([^)]*)//g')

  if [[ -n $valued ]]; then
    offers=$(grep -oE '([a-z]+\|)+[a-z]+|([a-z]+, )+[a-z]+ or [a-z]+' <<<"$valued" |
      sed -E 's/\||, | or / /g')
  elif [[ $word == -* ]]; then
    offers=$(sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help")
  elif [[ -z $command ]]; then
    offers=$commands
  fi
  # shellcheck disable=SC2207 # Zsh reads this file too, and has no mapfile
  COMPREPLY=($(compgen -W "${offers:-}" -- "$word"))
}
complete -o default -F _leapslide pdbgen query
