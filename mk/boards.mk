# Board descriptions. A board's is that of its CHIP, hal/chips/FAMILY/CHIP.mk, followed by hal/boards/NAME/board.mk.
# Each KEY becomes the variable NAME.KEY, and a macro BOARD_KEY in a generated header. docs/porting.md explains them.

BOARDS := $(sort $(patsubst hal/boards/%/board.mk,%,$(wildcard hal/boards/*/board.mk)))

# Every board has these macros, as 0 or "" if its description leaves them out.
BOARD_NUMBER_KEYS := CRYSTAL_HZ FLASH_START FLASH_SIZE FLASH_PAGE_SIZE APPLICATION_START APPLICATION_SIZE \
	STORE_START STORE_SIZE STORE_PAGE_SIZE RAM_START RAM_SIZE OPEN_STACK_SIZE SEALED_STACK_SIZE \
	METHOD_AREA_SIZE CODE_CACHE_SIZE CONSOLE_BUFFER_SIZE ANALOG_MILLIVOLTS CONSOLE_USART HIGH_PIN \
	OPENOCD_SECTOR_SIZE
BOARD_TEXT_KEYS := TITLE PINS

# $(call chip_file,CHIP,EXTENSION)
chip_file = $(wildcard hal/chips/*/$(strip $1).$2)
chip_named_in = $(lastword $(shell sed -nE 's/^CHIP *= *([a-z0-9_]+).*/\1/p' $1))

$(OBJ)/boards/%/description: hal/boards/%/board.mk $(call chip_file,*,mk)
	@mkdir -p $(@D); awk 1 $(or $(call chip_file,$(call chip_named_in,$<),mk), \
		$(error $<: CHIP must be one of: $(basename $(notdir $(call chip_file,*,mk))))) $< >$@.$$$$ && mv $@.$$$$ $@

# The keys get the board's name in front, so that no description can disturb another, or the Makefile.
$(OBJ)/boards/%/variables.mk: $(OBJ)/boards/%/description
	@mkdir -p $(@D); sed -E 's/\r//; s/^([A-Z])/$*.\1/' $< >$@.$$$$ && mv $@.$$$$ $@

ifneq ($(MAKECMDGOALS),clean)
include $(BOARDS:%=$(OBJ)/boards/%/variables.mk)
endif

board_number = $(if $1,$(patsubst %K,(% * 1024),$(patsubst %M,(% * 1024 * 1024),$(strip $1))),0)

# This much is plain enough for the linker script too.
$(OBJ)/boards/%/description.h: $(OBJ)/boards/%/description mk/boards.mk
	@mkdir -p $(@D); printf '%s\n' '#pragma once' '#define BOARD_NAME "$*"' \
		$(foreach key,$(BOARD_TEXT_KEYS),'#define BOARD_$(key) "$(strip $($*.$(key)))"') \
		$(foreach key,$(BOARD_NUMBER_KEYS),'#define BOARD_$(key) $(call board_number,$($*.$(key)))') \
		"#define CHIP_IS_$$(echo $($*.CHIP) | tr a-z A-Z) 1" >$@

$(OBJ)/boards/%/board.h: $(OBJ)/boards/%/description.h
	@printf '%s\n' '#pragma once' '#include "description.h"' '#include "$(call chip_file,$($*.CHIP),h)"' >$@

$(LIB)/boards/%/board.mk: $(OBJ)/boards/%/description
	@mkdir -p $(@D); cp $< $@

.PHONY: descriptions
descriptions: $(BOARDS:%=$(LIB)/boards/%/board.mk)
command: descriptions
