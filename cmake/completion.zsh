#compdef pdbgen query
# On the first Tab, hands both programs over to the Bash completion that is installed beside this.
autoload -Uz bashcompinit && bashcompinit
emulate sh -c "source ${(q)${functions_source[$0]}:h:h:h}/bash-completion/completions/query"
_bash_complete -o default -F _leapslide
