# The Debian packages that building and testing need. mk/packages/*.txt list them, one a line.

.PHONY: packages-build packages-test
packages-build:
	@mk/install-packages mk/packages/build.txt

packages-test:
	@mk/install-packages $(wildcard mk/packages/*.txt)
