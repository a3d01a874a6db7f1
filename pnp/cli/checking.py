"""The commands that check and explain."""

import json
from pathlib import Path

import click

from pnp.cli import flags
from pnp.cli.console import say, show_findings
from pnp.cli.flags import example, with_options
from pnp.cli.job import Job
from pnp.findings import FileError, errors_in, finding_json
from pnp.kit.checking import Validation, rehearse, validation
from pnp.kit.codes import all_codes, explanation
from pnp.kit.inputs import Inputs
from pnp.options import Topic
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
@with_options(*Topic)
def validate(files: tuple[str, ...], as_json: bool, strict: bool, picture: Path | None, job: Job) -> None:
    """Check boards and decks against the rules, and against each other."""
    try:
        checked = validation(job.workshop, dict.fromkeys(files))
    except FileError as failure:  # a theme or a font
        checked = Validation(Inputs(job.workshop), list(failure.findings))
    findings, errors = checked.findings, len(errors_in(checked.findings))
    if as_json:
        say(json.dumps({"format": 1, "findings": list(map(finding_json, findings))}, indent=2))
    else:
        show_findings(findings, err=False)
        for line in checked.summaries():
            say(line)
        tally = f"{counted(errors, 'error')}, {counted(len(findings) - errors, 'warning')}."
        say(f"{tally} pnp explain CODE says more about each." if findings else "No faults found.")
    if picture and checked.can_be_pictured:
        from pnp.kit.fault_picture import print_faults

        job.disk.write(print_faults(checked, picture).files)
        say(f"Wrote {picture}", err=True)
    if errors or (strict and findings):
        raise click.exceptions.Exit(1)
    rehearse(checked.inputs)


@click.command(epilog=example("explain jump-loop"))
@click.argument("code", required=False)
def explain(code: str | None) -> None:
    """Say what a finding means, with a bad and a mended example. With no CODE, list them all."""
    if code:
        say(explanation(code))
    else:
        say("\n".join(f"{name:<25}{entry.severity}" for name, entry in all_codes().items()))
