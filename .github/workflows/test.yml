name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tox:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { python: "3.11", envs: "lint,types,py311,lowest" }
          - { python: "3.12", envs: "py312,ar,dask" }
          - { python: "3.13", envs: "py313,installs" }
          - { python: "3.11", envs: "torch" }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - name: Let the browser tests find the runner's Chrome
        run: command -v chromium || sudo ln -s "$(command -v google-chrome)" /usr/local/bin/chromium
      - run: pip install tox
      - run: tox -e ${{ matrix.envs }} --skip-missing-interpreters false
