# shellcheck shell=bash
# Completion for lastmove. The words come from the program itself, so they are never out of date.
_lastmove() {
  local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} choices=""
  if ((COMP_CWORD == 1)); then
    choices=$("$program" --lang en --help | sed -n 's/^  \([a-z][a-z]*\)  .*/\1/p')
  elif [[ $word == -* ]]; then
    choices=$("$program" "$command" --lang en --help 2>/dev/null | sed -n 's/^  \(-h,\)\{0,1\}\(--[a-z-]*\).*/\2/p')
  elif [[ $previous == --format ]]; then
    choices=$("$program" "$command" --lang en --help 2>/dev/null | tr -s '\n ' ' ' | sed 's/.*--format FORMAT[^O]*One of \([a-z, ]*\).*/\1/; s/,//g')
  elif ((COMP_CWORD == 2)) && [[ $command != merge && $command != serve ]]; then
    choices=$("$program" examples --json | grep -o '"name":"[^"]*' | cut -d '"' -f 4)
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _lastmove lastmove
