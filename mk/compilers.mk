# `make test-compilers` tests the output of javac 21 and 25, kotlinc and ecj, and building with the newer JDKs.
# It installs them from conda-forge into COMPILERS, with micromamba.

COMPILERS ?= $(BUILD)/compilers

$(COMPILERS)/jdk%/bin/javac:
	@command -v micromamba >/dev/null || { echo 'This needs micromamba, to install JDK $* from conda-forge.'; exit 1; }
	$(call step,INSTALL) micromamba create -q -y -p "$(abspath $(COMPILERS))/jdk$*" -c conda-forge openjdk=$* \
		$(if $(filter 25,$*),kotlin)

.PHONY: test-compilers
test-compilers: packages-test $(COMPILERS)/jdk21/bin/javac $(COMPILERS)/jdk25/bin/javac
	@$(MAKE) $(PARALLEL) command library board-mps2-an385 host-checked
	COMPILERS=$(COMPILERS) $(RUN_PYTEST) tests/compilers/newer.py $(TESTS)
