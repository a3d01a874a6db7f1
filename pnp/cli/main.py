"""The `pnp` command."""

from typing import Any

import click

from pnp import __version__
from pnp.cli import checking, console, making, playtesting, printing
from pnp.cli.flags import example
from pnp.findings import FileError, OptionError

INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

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
    commands=[
        printing.build,
        printing.board,
        printing.cards,
        printing.pieces,
        printing.rulebook,
        playtesting.list_shipped,
        making.new,
        checking.validate,
        checking.explain,
        checking.preview,
        playtesting.analyze,
        playtesting.simulate,
        making.generate,
        printing.calibrate,
        printing.export,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    epilog=example("build"),
)
@click.version_option(__version__, prog_name="pnp")
def cli() -> None:
    """Print-and-play kits for Moose Mayhem and Snakes and Ladders: Extreme Jungle Edition."""
