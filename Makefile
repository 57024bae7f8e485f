# make              the command and every board's firmware, laid out under build/ like an installation
# make run          an example on an emulated board
# make test         the linters and the whole test suite
# make bench        speed and size figures
# docs/developing.md lists the narrow targets and the variables.

BUILD ?= build
PREFIX ?= /usr/local
VERSION := 0.1.0

BIN := $(BUILD)/bin
LIB := $(BUILD)/lib/barebean
SHARE := $(BUILD)/share
OBJ := $(BUILD)/obj
BAREBEAN := $(BIN)/barebean

CCACHE ?=
WARNINGS := -Wall -Wextra -Werror
COMMON_CFLAGS := -std=gnu11 -I. $(WARNINGS) -MMD -MP

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.SECONDARY:
.DEFAULT_GOAL := default

# `make V=1` shows each command in place of its one-line summary.
ifeq ($(V),1)
step =
else
step = @printf '  %-7s %s\n' '$1' '$@';
endif

# $(call update,WORDS) writes them to the target, one a line, unless it has them already.
update = mkdir -p $(@D); printf '%s\n' $1 >$@.new; cmp -s $@.new $@ && rm $@.new || mv $@.new $@

# The files under some folders that match a pattern, in an order that does not depend on the file system.
find_files = $(sort $(if $(wildcard $1),$(shell find $(wildcard $1) -type f -name '$2')))

# Every fragment adds what `make` should build as a prerequisite of `all`. The first few define the
# variables that the others use.
FIRST_FRAGMENTS := mk/packages.mk mk/library.mk mk/command.mk mk/natives.mk mk/firmware.mk
include $(FIRST_FRAGMENTS) $(filter-out $(FIRST_FRAGMENTS),$(sort $(wildcard mk/*.mk)))

# Packages come first and alone; the rest uses every core unless the caller chose a number of jobs.
PARALLEL = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

.PHONY: default all run clean
default: packages-build
	@$(MAKE) $(PARALLEL) all

run: packages-build
	@$(MAKE) $(PARALLEL) command library board-mps2-an385
	$(BAREBEAN) run examples/hello/Hello.java

clean:
	rm -rf $(BUILD)

-include $(call find_files,$(OBJ),*.d)
