# When to build each part of the firmware. What it consists of, and how each step is taken, is in linker/firmware,
# whose tool writes these variables to $(PLAN):
#
#   CORES, BOARDS, CORTEX_BOARDS, HOST_BOARDS
#   CORE.CC, .CFLAGS, .TUNING, .LINK   commands and flags; .MACHINE is the part that chooses the instruction set
#   CORE.VM                            the objects of vm/
#   BOARD.CORE, .IMAGES, .FIT_LIBRARY  from its description
#   BOARD.SOURCES                      all that is compiled for it, of which .DRIVERS are the peripherals'
#   BOARD.open, .sealed                the objects of each firmware, of which .PORT need no VM; .BOOT become boot.o

LIBC ?= picolibc
$(if $(filter picolibc newlib,$(LIBC)),,$(error LIBC is '$(LIBC)', and must be picolibc or newlib))

PLAN := $(OBJ)/plan.mk
FIRMWARE_TOOL := $(OBJ)/firmware
firmware_step = $(FIRMWARE_TOOL) $(OBJ) $(LIBC) $1
STEP_OBJECTS := $(patsubst %.c,$(OBJ)/command/%.o,$(call find_files,linker/board linker/firmware,*.c))

$(FIRMWARE_TOOL): $(STEP_OBJECTS) $(LINKER_OBJECTS)
	$(call step,LINK) $(CC) $(LDFLAGS) -Wl,--gc-sections $^ $(COMMAND_LIBRARIES) -o $@

# What an installation needs to build a user's own board. The digests tell its cache one Barebean from another.
INSTALLED_SOURCES := $(filter-out %.pyc,$(call find_files,boot hal vm linker/scripts linker/stack,[!.]*))
digest = cd $(@D) && find . -type f | LC_ALL=C sort | xargs sha256sum | sha256sum >../$(notdir $(@D)).digest && \
	mv ../$(notdir $(@D)).digest digest

$(OBJ)/sources.list: FORCE
	@$(call update,$(INSTALLED_SOURCES))

$(LIB)/source/digest: $(INSTALLED_SOURCES) $(OBJ)/sources.list
	@rm -rf $(@D); mkdir -p $(@D); cp --parents $(INSTALLED_SOURCES) $(@D) && $(digest)

$(LIB)/rp2040js/%: qemu/rp2040js/%
	@install -D -m 644 $< $@

.PHONY: descriptions
descriptions: $(LIB)/source/digest $(patsubst qemu/%,$(LIB)/%,$(wildcard qemu/rp2040js/*.js*))
command: descriptions

$(OBJ)/libc: FORCE
	@$(call update,$(LIBC))

# make builds the plan before all else, so javac may as well run meanwhile.
$(PLAN): $(FIRMWARE_TOOL) $(filter %.mk,$(INSTALLED_SOURCES)) $(OBJ)/sources.list $(OBJ)/libc | $(LIBRARY_JAR)
	$(call step,PLAN) $(call firmware_step,plan)

# Other goals need no firmware, or install packages before they start a make that does.
PLANNED_GOALS := all firmware board-% open-% sealed-% core-% host host-checked stack hal-check register-check \
	test-programs linters lint-c class-fuzzer $(BUILD)/%
ifneq ($(filter $(PLANNED_GOALS),$(MAKECMDGOALS)),)
include $(PLAN)
endif

# $(call objects,FOLDER,SOURCES)
objects = $(patsubst %,$(OBJ)/$1/%.o,$(basename $2))

# $(call compile,CORE,MORE FLAGS) is the recipe for the source $<.
compile = $(call step,CC) mkdir -p $(@D) && $(CCACHE) $($1.CC) $(COMMON_CFLAGS) $($1.CFLAGS) \
	-ffile-prefix-map="$(CURDIR)"=. $($1.TUNING) $2 -c $< -o $@
# gcc hands only this kind of map to the assembler.
ASSEMBLY_FLAGS := -fdebug-prefix-map="$(CURDIR)"=.
FLAGS_FROM := linker/firmware/compiler.c linker/link/target.c $(OBJ)/libc

# $2 ends the name of a variant that linker/firmware/parts.c asks for, or is empty.
define core_c_rule
$(OBJ)/cores/$1/%$2.o: %.c $(FLAGS_FROM) | $(NATIVES_HEADER)
	$$(call compile,$1,-I$(GENERATED))
endef

define core_rules
$(foreach variant,-folding -travelling -tight -quick,$(eval $(call core_c_rule,$1,$(variant))))
$(call core_c_rule,$1,)

$(OBJ)/cores/$1/%.o: %.S $(FLAGS_FROM)
	$$(call compile,$1,$$(ASSEMBLY_FLAGS))

$(OBJ)/cores/$1/generated/thunks.o: $(NATIVE_THUNKS) $(FLAGS_FROM)
	$$(call compile,$1,-I$(GENERATED))

$(OBJ)/cores/$1/generated/empty-module.o: $(EMPTY_MODULE) $(FLAGS_FROM)
	$$(call compile,$1,$$(ASSEMBLY_FLAGS))

$(LIB)/cores/$1/digest: $($1.VM) $(OBJ)/libc $(OBJ)/sources.list
	@rm -rf $$(@D); mkdir -p $$(@D); cp $(OBJ)/libc $$(@D)
	@tar -C $(OBJ)/cores/$1 -c $($1.VM:$(OBJ)/cores/$1/%=%) | tar -C $$(@D) -x && $$(digest)

.PHONY: core-$1
core-$1: $(LIB)/cores/$1/digest descriptions
endef

# Only the library and open firmware depend on the whole tool, which changes with the linker.
define board_rules
$(OBJ)/boards/$1/%.o: %.c $(OBJ)/boards/$1/board.h $(FLAGS_FROM)
	$$(call compile,$($1.CORE),-I$(OBJ)/boards/$1)

$(OBJ)/boards/$1/%.o: %.S $(OBJ)/boards/$1/board.h $(FLAGS_FROM)
	$$(call compile,$($1.CORE),-I$(OBJ)/boards/$1 $$(ASSEMBLY_FLAGS))

$(OBJ)/boards/$1/sealed.ld: $(wildcard linker/scripts/*) $(STEP_OBJECTS) \
		$(OBJ)/boards/$1/description.h $(OBJ)/boards/$1/parts.txt
	@$(call firmware_step,scripts $1)

$(OBJ)/boards/$1/boot.o: $($1.BOOT) $(OBJ)/boards/$1/parts.txt $(STEP_OBJECTS)
	$$(call step,LINK) $(call firmware_step,boot $1)

$(LIB)/boards/$1/sealed.a: $($1.sealed) $(OBJ)/boards/$1/sealed.ld
	$$(call step,AR) $(call firmware_step,sealed $1)

$(OBJ)/boards/$1/library.o: $(FIRMWARE_TOOL) $(LIBRARY_JAR) $(OBJ)/boards/$1/sealed.ld \
		$(if $($1.FIT_LIBRARY),$($1.open) $(OBJ)/cores/$($1.CORE)/generated/empty-module.o)
	$$(call step,LIBRARY) $(call firmware_step,library $1)

$(LIB)/boards/$1/open.elf: $($1.open) $(OBJ)/boards/$1/library.o
	$$(call step,LINK) $(call firmware_step,open $1)

$(OBJ)/boards/$1/stack-open.txt: $($1.open)
$(OBJ)/boards/$1/stack-sealed.txt: $($1.sealed)
$(OBJ)/boards/$1/stack-open.txt $(OBJ)/boards/$1/stack-sealed.txt: $(OBJ)/boards/$1/stack-%.txt: \
		$(OBJ)/boards/$1/sealed.ld $(wildcard linker/stack/*.py)
	$$(call step,STACK) $(call firmware_step,inspect-$$* $1)

.PHONY: board-$1 open-$1 sealed-$1
open-$1: $(LIB)/boards/$1/open.elf core-$($1.CORE)
sealed-$1: $(LIB)/boards/$1/sealed.a core-$($1.CORE)
board-$1: $($1.IMAGES:%=%-$1)
endef

$(foreach core,$(CORES),$(eval $(call core_rules,$(core))))
$(foreach board,$(BOARDS),$(eval $(call board_rules,$(board))))

STACK_REPORTS := $(foreach board,$(CORTEX_BOARDS),$($(board).IMAGES:%=$(OBJ)/boards/$(board)/stack-%.txt))

.PHONY: firmware stack host host-checked
stack: $(STACK_REPORTS)
	@head -qn1 $^

# The host port needs a 32-bit C library, which only the tests ask to have installed.
host host-checked: %: board-%
firmware: $(CORTEX_BOARDS:%=board-%)
all: firmware $(STACK_REPORTS)
