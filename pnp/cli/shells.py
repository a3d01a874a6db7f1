"""Click's completion for each shell, mended for `--paper=letter` and for fish's paths."""

from click.shell_completion import (
    BashComplete,
    CompletionItem,
    FishComplete,
    ShellComplete,
    ZshComplete,
    add_completion_class,
)

VARIABLE = "_PNP_COMPLETE"


class _Bash(BashComplete):
    def get_completions(self, args: list[str], incomplete: str) -> list[CompletionItem]:
        """Bash makes a word of the = itself, and replaces only what follows it."""
        return super().get_completions([arg for arg in args if arg != "="], incomplete.removeprefix("="))


class _WholeWords(ShellComplete):
    """For a shell that replaces the option along with its value."""

    def get_completions(self, args: list[str], incomplete: str) -> list[CompletionItem]:
        items = super().get_completions(args, incomplete)
        option, equals, _ = incomplete.partition("=")
        if not (equals and option.startswith("--")):
            return items
        return [CompletionItem(f"{option}={item.value}", item.type) for item in items]


class _Zsh(_WholeWords, ZshComplete):
    pass


class _Fish(_WholeWords, FishComplete):
    # What fish offers for a command that it does not know is any path, with ~ and variables understood.
    source_template = """\
function %(complete_func)s
    set -l word (commandline -ct)
    for item in (env %(complete_var)s=fish_complete COMP_WORDS=(commandline -cp) COMP_CWORD="$word" %(prog_name)s)
        string replace --filter --regex '^plain,' '' -- $item
        or complete --do-complete "%(complete_func)s_path $word"
    end
end

complete --command %(prog_name)s --no-files --arguments '(%(complete_func)s)'
"""


SHELLS: dict[str, type[ShellComplete]] = {"bash": _Bash, "zsh": _Zsh, "fish": _Fish}


def register() -> None:
    for completer in SHELLS.values():
        add_completion_class(completer)
