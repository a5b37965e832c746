name: buildmedic
description: The first reply on a profiling tool's repository, without a server. Start from examples/workflow.yml.
branding:
  icon: activity
  color: green

inputs:
  find:
    description: Write nothing, and give the work that the event calls for as the output `work`.
    default: "false"
  work:
    description: One item of that output, as JSON, to do in place of the event's own work.
    default: ""

outputs:
  work:
    description: With `find`, a JSON list for a matrix; empty when there is nothing to do.
    value: ${{ steps.run.outputs.work }}

runs:
  using: composite
  steps:
    - uses: actions/setup-python@e797f83bcb11b83ae66e0230d6156d7c80228e7c # v6.0.0
      with:
        python-version: "3.11"

    - name: Install
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        SERVER_ONLY: alembic|dbos|flask|greenlet|mako|prometheus.client|psycopg|psycopg.binary|waitress|werkzeug
        NEVER_LOADED: coloredlogs|humanfriendly|mpmath|sympy # for onnxruntime's own tools
        MODEL_ONLY: annotated.types|anyio|h11|httpcore2|httpx2|jiter|openai|pydantic|pydantic.core|sniffio|truststore|typing.inspection
      run: |
        left_out="$SERVER_ONLY|$NEVER_LOADED"
        [ -n "${MODEL_URL:-}" ] || left_out="$left_out|$MODEL_ONLY"
        grep == requirements.txt | grep -viE "^($left_out)==" > "$RUNNER_TEMP/buildmedic.txt"
        python -m pip install --quiet --disable-pip-version-check --no-deps --no-compile --upgrade \
          --target "$RUNNER_TEMP/buildmedic" --requirement "$RUNNER_TEMP/buildmedic.txt"

    - id: run
      name: Run
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        GITHUB_TOKEN: ${{ github.token }}
        BUILDMEDIC_FIND: ${{ inputs.find }}
        BUILDMEDIC_WORK: ${{ inputs.work }}
      # One stream, so that no line can overtake the one that stops workflow commands.
      run: PYTHONPATH="$RUNNER_TEMP/buildmedic" python -m bot action 2>&1
