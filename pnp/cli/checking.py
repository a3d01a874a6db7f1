"""The commands that check and explain."""

import json
import textwrap
from dataclasses import replace
from pathlib import Path

import click

from pnp.cli import flags
from pnp.cli.console import say, show_findings, wrapped
from pnp.cli.flags import EVERYTHING, example, with_options
from pnp.files import typed
from pnp.findings import FileError, Finding, errors_in, finding_json
from pnp.kit.inputs import Inputs
from pnp.kit.summary import summary
from pnp.options import Options
from pnp.press.paper import PAPERS
from pnp.prose import counted


@click.command(
    epilog=example(
        "validate jungle-classic --picture faults.png", "validate moose-standard standard --strict"
    )
)
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@flags.json_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--picture",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Draw the board with its faults marked.",
)
@with_options(*EVERYTHING)
def validate(
    files: tuple[str, ...], as_json: bool, strict: bool, picture: Path | None, options: Options
) -> None:
    """Check boards and decks against the rules, and against each other."""
    inputs = Inputs((), options)
    try:
        for file in dict.fromkeys(files):
            inputs.add(file)
        findings = inputs.findings()
    except FileError as failure:  # a theme or a font
        findings = list(failure.findings)
    errors = len(errors_in(findings))
    if as_json:
        say(json.dumps({"format": 1, "findings": list(map(finding_json, findings))}, indent=2))
    else:
        show_findings(findings, err=False)
        for given in inputs.files:
            # Of a board with errors, some figures would be stand-ins.
            if given.content is not None and (given.content in inputs.decks or not errors_in(given.findings)):
                say(f"{given.name}: {summary(given.content)}")
        tally = f"{counted(errors, 'error')}, {counted(len(findings) - errors, 'warning')}."
        say(f"{tally} pnp explain CODE says more about each." if findings else "No faults found.")
    if picture and (inputs.boards or not errors):
        _draw(inputs, findings, picture)
    if errors or (strict and findings):
        raise click.exceptions.Exit(1)
    if replace(options, paper=None, column={}) != Options() or options.stock[:2] not in PAPERS.values():
        from pnp.kit.parts import rehearse

        rehearse(inputs)


def _draw(inputs: Inputs, everything: list[Finding], target: Path) -> None:
    from pnp.export.formats import exported
    from pnp.files.output import write_all
    from pnp.games.catalog import draw_board
    from pnp.kit.fault_picture import marked_board, with_legend

    if len(inputs.boards) != 1:
        raise click.UsageError(f"--picture draws one board, and {len(inputs.boards)} are given")
    (board,) = inputs.boards
    look, findings = inputs.options.look, [f for f in everything if f.file == board.place.file]
    scene = with_legend(marked_board(draw_board(board, look), findings, look), findings, look)
    dpi = (
        inputs.options.dpi
        if inputs.options.dpi != Options.dpi
        else 2400 / max(scene.width, scene.height) * 25.4
    )
    write_all(exported([scene], target, "Faults", dpi), inputs.paths)
    say(f"Wrote {target}", err=True)


@click.command(epilog=example("explain jump-loop"))
@click.argument("code", required=False)
def explain(code: str | None) -> None:
    """Say what a finding means, with a bad and a mended example. With no CODE, list them all."""
    from pnp.games.codes import CODES

    if code is None:
        for name, entry in CODES.items():
            say(f"{name:<25}{entry.severity}")
        return
    try:
        name = typed.one_of(code.partition("[")[2].rstrip("]:") or code, CODES, "finding's code")
    except typed.BadValue as bad:
        raise click.UsageError(f"{bad.message}: {bad.hint}") from None
    entry = CODES[name]
    say(f"{click.style(name, bold=True)} ({entry.severity})\n\n{wrapped(entry.meaning)}")
    for heading, text, command in zip(("Bad", "Mended"), (entry.bad, entry.mended), entry.commands):
        say(f"\n{heading} (pnp {command.format(entry.file)}):\n\n{textwrap.indent(text, '    ')}")


@click.command(epilog=example("preview moose-standard standard"))
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="[default: any free port]"
)
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
@with_options(*EVERYTHING)
def preview(files: tuple[str, ...], port: int, no_open: bool, options: Options) -> None:
    """Show boards and decks in a browser, and again whenever one is saved. Ctrl-C stops it."""
    import webbrowser
    from contextlib import suppress

    from pnp.preview.server import PreviewServer

    with PreviewServer(files, options, port) as server, suppress(KeyboardInterrupt):
        say(server.url)
        say("Save a file to see it change. Ctrl-C stops the preview.", err=True)
        if not no_open:
            webbrowser.open(server.url)
        server.serve_forever(0.1)
