# Completes silt and silt-cli from what their --help says, so that it cannot fall behind them.

_silt_complete() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} verb=() help choices
    [[ $1 == *silt-cli ]] && ((COMP_CWORD > 1)) && verb=("${COMP_WORDS[1]}")
    help=$(LC_ALL=C LANGUAGE='' QT_QPA_PLATFORM=offscreen "$1" "${verb[@]}" --help 2>/dev/null)

    if [[ $word == -* ]]; then
        choices=$(grep -oE '^ +(-[a-z], )?--[a-z-]+' <<<"$help" | grep -oE -- '--.*')
        choices=${choices:---help --version}
    elif [[ $1 == *silt-cli ]] && ((COMP_CWORD == 1)); then
        choices=$(awk '/^  [a-z]/ { print $1 }' <<<"$help")
    else
        choices=$(awk -v option="$before" '$1 == option && $2 ~ /\|/ { gsub(/\|/, " ", $2); print $2 }' <<<"$help")
    fi
    # With no choices, the shell completes a file's name.
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _silt_complete silt silt-cli
