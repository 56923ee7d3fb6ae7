#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}
cd "$root/source"

if ! python3 -c 'import ensurepip' 2> /dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends python3-venv
fi

# Gradescope's own scripts use the system's Python, so its packages are left alone.
python3 -m venv venv
venv/bin/python -m pip install --no-cache-dir -r requirements.txt ./fair_grader-*.whl
export GRADER_CACHE="$root/source/cache"
venv/bin/python -I -m grader.platforms.needs ./assignment.kit
venv/bin/python -I -m grader.platforms.gradescope prepare "$root"
