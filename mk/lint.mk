# The linters. The class library is checked as it is compiled, by javac -Xlint, and C by -Wall -Wextra.

SOURCE_FOLDERS := $(wildcard bench boot cli examples hal linker mk qemu tests vm .ci)
LINT := $(OBJ)/lint
C_FILES := $(call find_files,$(SOURCE_FOLDERS),*.c)
H_FILES := $(call find_files,$(SOURCE_FOLDERS),*.h)
scripts = $(shell grep -rlsI --exclude-dir=node_modules -m1 -E '^\#!.*[/ ]($1)$$' $(SOURCE_FOLDERS))

.PHONY: lint linters lint-format lint-c lint-java lint-python lint-shell format
lint: packages-test
	@$(MAKE) $(PARALLEL) linters

linters: lint-format lint-c lint-java lint-python lint-shell

lint-format:
	$(call step,LINT) clang-format --dry-run --Werror $(C_FILES) $(H_FILES)

format:
	$(call step,FORMAT) clang-format -i $(C_FILES) $(H_FILES)

lint-python:
	$(call step,LINT) flake8 $(SOURCE_FOLDERS) $(call scripts,python3)
	@mypy $(filter-out tests/%,$(sort $(call find_files,$(SOURCE_FOLDERS),*.py) $(call scripts,python3)))

lint-shell:
	$(call step,LINT) shellcheck $(sort $(call scripts,sh|bash) $(call find_files,$(SOURCE_FOLDERS),*.bash))

lint-java: $(API_JAR)
	$(call step,LINT) BAREBEAN_BUILD=$(BUILD) PYTHONPATH=tests python3 -m harness.lint

# clang-tidy sees each file as it is compiled: for the build machine, for the host port or for a board.
tidy_stamps = $(patsubst %,$(LINT)/%.tidy,$1)
TIDY_FLAGS = -std=gnu11 -I. -I$(GENERATED) -w $(TIDY_TARGET)
TIDY_TARGET = $(GLIB_CFLAGS) -D_GNU_SOURCE -DSERVES_EVERY_CORE -DBAREBEAN_VERSION='""'

$(LINT)/%.tidy: % .clang-tidy $(H_FILES) | $(NATIVES_HEADER)
	@mkdir -p $(@D)
	$(call step,TIDY) output=$$(clang-tidy --quiet $< -- $(TIDY_FLAGS) 2>&1) && touch $@ || \
		{ echo "$$output"; exit 1; }

$(call tidy_stamps,$(filter examples/%,$(C_FILES))): TIDY_TARGET = -Ivm/runtime/natives

lint-c: $(call tidy_stamps,$(C_FILES))
