# The test suite. `make test TESTS='-k Strings'` passes arguments to pytest.

PYTEST ?= pytest
TESTS ?=
RUN_PYTEST = BAREBEAN_BUILD=$(BUILD) $(PYTEST) -q -n auto

# A second installation, in which a part of the suite runs on newlib-nano. It starts with a copy of what does not
# depend on the C library.
.PHONY: newlib-tree
newlib-tree: command library $(NATIVES_HEADER)
	@mkdir -p $(BUILD)/newlib; cd $(BUILD) && cp -au --parents bin lib/barebean/*.jar lib/barebean/regions \
		obj/classes.list obj/command obj/regions obj/tools \
		obj/generated/natives.* obj/generated/thunks.c obj/generated/empty-module.s newlib
	@$(MAKE) LIBC=newlib BUILD=$(BUILD)/newlib command library board-mps2-an385

# Other fragments add the programs that their tests need as prerequisites of this.
.PHONY: test-programs
test-programs: all host host-checked newlib-tree

.PHONY: test soak
test: packages-test
	@$(MAKE) $(PARALLEL) test-programs linters
	$(RUN_PYTEST) $(TESTS)

soak: packages-test
	@$(MAKE) $(PARALLEL) test-programs
	$(RUN_PYTEST) -m soak $(TESTS)
