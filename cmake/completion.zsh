#compdef pdbgen query
# Zsh completion for pdbgen and query. It reads their --help, so it is never out of date.
local -a commands names command help options
commands=(${(f)"$($words[1] --lang en --help |
  sed -nE '/^Commands:/,/^$/ s/^  ([a-z]+) +/\1:/p')"})
names=(${commands%%:*})
command=(${${words[2,CURRENT-1]}:*names})
help=(${(f)"$($words[1] $command[1] --lang en --help)"})
options=(${(f)"$(print -l $help | sed -nE 's/^  (-., )?(--[a-z-]+)( [^ ]+)?  +/\2:/p')"})
local value=${${${(M)help:#  ${words[CURRENT-1]} [^ ]*}#  * }%% *}

if [[ $value == *'|'* ]]; then
  compadd -- ${(s:|:)value}
elif [[ -z $value && $PREFIX == -* ]]; then
  _describe option options
else
  if [[ -z $value && -z $command ]]; then _describe command commands && return; fi
  _files
fi
