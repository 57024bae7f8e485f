# clang-tidy reads a source that needs a board as it is compiled for the first board that has it.

PICOLIBC_INCLUDE = $(dir $(lastword $(shell arm-none-eabi-gcc --specs=picolibc.specs -M -x c /dev/null \
	-include picolibc.h | tr -d '\\')))

board_with = $(firstword $(foreach board,mps2-an385 $(CORTEX_BOARDS) host,$(if $(filter $1,$($(board).SOURCES)),$(board))) \
	mps2-an385)

tidy_for_board = -I$(OBJ)/boards/$1 $($($1.CORE).MACHINE) \
	$(if $(filter $1,$(CORTEX_BOARDS)),--target=arm-none-eabi -isystem $(PICOLIBC_INCLUDE))

BOARD_ONLY_SOURCES := $(filter boot/% hal/% vm/runtime/machine/%,$(C_FILES))

$(call tidy_stamps,$(HAL_CHECK_SOURCES) $(BOARD_ONLY_SOURCES) bench/twin/twin.c): \
	TIDY_TARGET = $(call tidy_for_board,$(call board_with,$<))
