from click.testing import CliRunner


def printed(command, *arguments):
    """Its lines, without the spaces that line up their columns."""
    result = CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
    return [" ".join(line.split()) for line in result.output.splitlines()]
