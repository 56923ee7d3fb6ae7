name: Grade

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install the grader
        run: |
          python3 -I -m venv "$RUNNER_TEMP/grader"
          "$RUNNER_TEMP/grader/bin/python" -I -m pip install --quiet --disable-pip-version-check \
            -r .grader/requirements.txt .grader/*.whl
      - name: Grade
        run: |
          python="$RUNNER_TEMP/grader/bin/python"
          "$python" -I -m grader.platforms.needs @KIT@
          sandbox=$("$python" -I -m grader.platforms.hosting)
          "$python" -I -m grader check @KIT@ --format github --sandbox "$sandbox"
