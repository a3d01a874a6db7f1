"""The command that serves the live page."""

import webbrowser
from contextlib import suppress

import click

from pnp.cli.console import say
from pnp.cli.flags import example, with_options
from pnp.cli.job import Job
from pnp.options import Topic
from pnp.preview.server import PreviewServer


@click.command(epilog=example("preview moose-standard standard"))
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="[default: any free port]"
)
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
@with_options(*Topic, json=False)
def preview(files: tuple[str, ...], port: int, no_open: bool, job: Job) -> None:
    """Show boards and decks in a browser, and again whenever one is saved. Ctrl-C stops it."""

    with PreviewServer(files, job.workshop.options, port) as server, suppress(KeyboardInterrupt):
        say(server.url)
        say("Save a file to see it change. Ctrl-C stops the preview.", err=True)
        if not no_open:
            webbrowser.open(server.url)
        server.serve_forever(0.1)
