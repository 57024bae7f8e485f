# clang-tidy reads a source that needs a board as it is compiled for the first board that has it.

PICOLIBC_INCLUDE = $(dir $(lastword $(shell arm-none-eabi-gcc --specs=picolibc.specs -M -x c /dev/null \
	-include picolibc.h | tr -d '\\')))

board_with = $(firstword $(if $(filter $(HOST_SOURCES),$1),host) \
	$(foreach board,$(BOARDS),$(if $(filter $1,$($(board).SOURCES) $($(board).DRIVERS)),$(board))) mps2-an385)

tidy_for_board = -I$(OBJ)/boards/$1 $(machine.$($1.CORE)) \
	$(if $(call is_host,$($1.CORE)),,--target=arm-none-eabi -isystem $(PICOLIBC_INCLUDE))

BOARD_ONLY_SOURCES := $(filter boot/host/% boot/update/% hal/% $(addprefix vm/runtime/machine/,aot.c calls.c jit.c),$(C_FILES))

$(call tidy_stamps,$(BOOT_SOURCES) $(HAL_CHECK_SOURCES) $(BOARD_ONLY_SOURCES)): \
	TIDY_TARGET = $(call tidy_for_board,$(call board_with,$<))
