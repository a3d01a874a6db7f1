"""The `pnp` command."""

import os
from importlib import import_module
from typing import Any

import click

from pnp import __version__
from pnp.cli import console
from pnp.cli.flags import example
from pnp.findings import FileError, OptionError

INTERRUPTED = 130
# Each command's module. Only the one that runs is imported, since start-up is most of a small job's time.
MODULES = {
    "studio": "serving",
    "build": "printing",
    "board": "printing",
    "cards": "cards",
    "pieces": "printing",
    "rulebook": "printing",
    "box": "printing",
    "list": "playtesting",
    "new": "starting",
    "validate": "checking",
    "explain": "checking",
    "preview": "serving",
    "analyze": "playtesting",
    "simulate": "playtesting",
    "tune": "tuning",
    "generate": "making",
    "calibrate": "printing",
    "export": "printing",
    "completion": "completing",
}


class _Commands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        if "_PNP_COMPLETE" in os.environ:
            from pnp.cli import shells

            shells.register()
        return super().main(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # Click suggests a near name from the commands that it has, so a slip loads them all.
        for module in [MODULES[cmd_name]] if cmd_name in MODULES else set(MODULES.values()):
            for command in vars(import_module(f"pnp.cli.{module}")).values():
                if isinstance(command, click.Command) and MODULES.get(command.name or "") == module:
                    self.add_command(command)
        found = self.commands.get(cmd_name)
        if found and ctx and ctx.resilient_parsing:  # a shell is asking what Tab should offer
            from pnp.cli.completing import offer_values

            offer_values(found)
        return found

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except FileError as failure:
            console.show_findings(failure.findings)
            ctx.exit(1)
        except OptionError as failure:
            console.say(f"Error: {failure}", err=True)
            ctx.exit(2)
        except KeyboardInterrupt:
            console.say("\nStopped.", err=True)
            ctx.exit(INTERRUPTED)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    epilog=example("build", "studio"),
)
@click.version_option(__version__, prog_name="pnp")
def cli() -> None:
    """Print-and-play kits for Moose Mayhem and Snakes and Ladders: Extreme Jungle Edition."""
