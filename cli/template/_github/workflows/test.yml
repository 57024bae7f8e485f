name: test
on: [push, pull_request]

jobs:
  scenarios:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make nodejs npm
      - uses: actions/checkout@v4
      - name: Install Barebean
        env:
          BAREBEAN_GIT_URL: ${{ vars.BAREBEAN_GIT_URL }}
        run: |
          git clone --depth 1 "${BAREBEAN_GIT_URL:?set this repository variable}" "$RUNNER_TEMP/barebean"
          make -C "$RUNNER_TEMP/barebean" install
      - run: make test
