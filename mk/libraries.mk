# `make test-libraries` runs more of Debian's Java libraries than `make test` does, and installs them first.

.PHONY: test-libraries
test-libraries: packages-test
	@mk/install-packages tests/libraries/packages.txt
	@$(MAKE) $(PARALLEL) command library board-mps2-an385
	$(RUN_PYTEST) tests/libraries/campaign.py $(TESTS)
