"""Completions for bash, zsh and fish."""

import re
from shlex import quote

from command_tree import Command, Option

BASH = r"""# Generated from signalbox --help.
_signalbox() {
    local current=$2 previous=$3 command=signalbox word words paths
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case "$command $word" in
        @COMMANDS@) command+=" $word" ;;
        *) break ;;
        esac
    done
    # Bash splits --name=value into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD-2]}
    case "$command:$previous:$current" in
@CASES@
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current"; [[ $paths ]] && compgen "$paths" -- "$current")
}
complete -o filenames -F _signalbox signalbox
"""

FISH = """# Generated from signalbox --help.
function __signalbox_in
    set -l command signalbox
    for word in (commandline -opc)[2..]
        contains -- "$command $word" @COMMANDS@; or break
        set command "$command $word"
    end
    test "$command" = "$argv"
end
complete -c signalbox -f
"""


def bash(program: Command) -> str:
    cases = []

    def case(patterns: list[str], words: list[str], paths: str) -> None:
        cases.append(f"    {' | '.join(patterns)}) words={quote(' '.join(words))} paths={paths} ;;")

    for command in program.walk():
        for option in command.options:
            if option.value:
                case([f"'{command.name}:{name}:'*" for name in option.names], option.choices,
                     "-d" if option.takes_folder else "-f" if option.takes_file else "")
        case([f"'{command.name}:'*:-*"], [name for option in command.options for name in option.names], "")
        case([f"'{command.name}:'*"], [child.words[-1] for child in command.children],
             "-f" if command.takes_paths else "")
    names = " | ".join(quote(command.name) for command in program.walk())
    return BASH.replace("@COMMANDS@", names).replace("@CASES@", "\n".join(cases))


def zsh_escaped(text: str) -> str:
    return re.sub(r"([\\\[\]:])", r"\\\1", text)


def zsh_option(option: Option, name: str) -> str:
    described = f"[{zsh_escaped(option.description)}]"
    if not option.value:
        return name + described
    action = (f"({' '.join(option.choices)})" if option.choices
              else "_files -/" if option.takes_folder else "_files" if option.takes_file else " ")
    return f"*{name}{'=' if name.startswith('--') else '+'}{described}:{zsh_escaped(option.value)}:{action}"


def zsh(program: Command) -> str:
    lines = ["#compdef signalbox", "# Generated from signalbox --help."]
    for command in program.walk():
        function = "_" + "_".join(command.words)
        specifications = [zsh_option(option, name) for option in command.options for name in option.names]
        specifications.append("*:path:_files" if command.takes_paths else "*:argument: ")
        lines.append(f"{function}_arguments() {{")
        if command.children:
            described = " ".join(quote(f"{child.words[-1]}:{child.summary}") for child in command.children)
            lines += [f"    local -a verbs=({described})",
                      "    if (( CURRENT == 2 )); then",
                      "        _describe command verbs",
                      f"    elif (( $+functions[{function}_${{words[2]}}_arguments] )); then",
                      "        shift words",
                      "        (( CURRENT-- ))",
                      f"        {function}_${{words[1]}}_arguments",
                      "        return",
                      "    fi"]
        lines += ["    _arguments -S \\\n        " + " \\\n        ".join(map(quote, specifications)), "}"]
    return "\n".join([*lines, "_signalbox_arguments", "(( compstate[nmatches] ))", ""])


def fish_quoted(text: str) -> str:
    return "'" + re.sub(r"(['\\])", r"\\\1", text) + "'"


def fish(program: Command) -> str:
    lines = []
    for command in program.walk():
        start = f"complete -c signalbox -n '__signalbox_in {command.name}'"
        if command.takes_paths:
            lines.append(f"{start} -F")
        lines += [f"{start} -a {child.words[-1]} -d {fish_quoted(child.summary)}" for child in command.children]
        for option in command.options:
            names = " ".join(f"-l {name[2:]}" if name.startswith("--") else f"-s {name[1:]}" for name in option.names)
            value = (f" -x -a '{' '.join(option.choices)}'" if option.choices
                     else " -x -a '(__fish_complete_directories)'" if option.takes_folder
                     else " -r -F" if option.takes_file else " -x" if option.value else "")
            lines.append(f"{start} {names}{value} -d {fish_quoted(option.description)}")
    names = " ".join(fish_quoted(command.name) for command in program.walk())
    return FISH.replace("@COMMANDS@", names) + "\n".join(lines) + "\n"
