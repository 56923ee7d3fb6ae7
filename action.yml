name: Grade an assignment
description: Grade the checked-out submission, annotate its source and write a step summary.

inputs:
  assignment:
    description: The name of a bundled assignment, or the path of a kit or a spec.
    required: true
  path:
    description: The file or folder to grade.
    default: .
  min-score:
    description: Fail the step under this many points. By default, all visible points.
    default: ""

outputs:
  score:
    description: The points earned on the visible checks; empty if nothing could be graded.
    value: ${{ steps.grade.outputs.score }}
  max-score:
    description: The points that the visible checks are worth.
    value: ${{ steps.grade.outputs.max-score }}
  unmarked-points:
    description: The visible points that a person has still to give; empty if there are none.
    value: ${{ steps.grade.outputs.unmarked-points }}

runs:
  using: composite
  # -I keeps the student's files from being imported in place of Python's or the grader's.
  steps:
    - name: Install the grader
      shell: bash
      run: |
        python3 -I -m venv "$RUNNER_TEMP/grader"
        "$RUNNER_TEMP/grader/bin/python" -I -m pip install --quiet --disable-pip-version-check \
          -r "$GITHUB_ACTION_PATH/grader/platforms/templates/requirements.txt" "$GITHUB_ACTION_PATH"
    - name: Grade
      id: grade
      shell: bash
      env:
        ASSIGNMENT: ${{ inputs.assignment }}
        SUBMISSION: ${{ inputs.path }}
        MIN_SCORE: ${{ inputs.min-score }}
      run: |
        python="$RUNNER_TEMP/grader/bin/python"
        "$python" -I -m grader.platforms.needs "$ASSIGNMENT"
        sandbox=$("$python" -I -m grader.platforms.hosting)
        "$python" -I -m grader check --format github --sandbox "$sandbox" \
          ${MIN_SCORE:+--min-score "$MIN_SCORE"} -- "$ASSIGNMENT" "$SUBMISSION"
