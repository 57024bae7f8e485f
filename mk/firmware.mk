# Firmware. `make board-NAME` fills $(LIB)/boards/NAME with all that the command needs for a board:
#
#   board.mk       the description
#   open.elf       open firmware with no application, if the board runs open images
#   resident.txt   the library classes that open.elf holds
#   open.a         with FIT_LIBRARY, open firmware without its ROM, to link tailored firmware from
#   tailored.ld    its linker script
#   sealed.a       boot code, HAL and VM, to link sealed images from
#   sealed.ld      their linker script
#   sealed.args    the compiler, and then its arguments, one a line
#   emulator/      the program that runs the board, if that is not QEMU

BUILD_MACHINE_SOURCES := vm/model/code/decoder.c vm/model/code/disassembler.c
VM_SOURCES := $(filter-out vm/compile/% vm/runtime/machine/% $(BUILD_MACHINE_SOURCES),$(call find_files,vm,*.c)) \
	$(NATIVE_THUNKS)
LOADING_SOURCES := vm/front/% vm/runtime/loaders/%
SEALED_SOURCES := $(filter-out $(LOADING_SOURCES),$(VM_SOURCES)) \
	vm/runtime/loaders/sealed.c vm/front/load/names.c vm/front/load/access.c \
	vm/front/classfile/classfile.c
OPEN_SOURCES := $(filter-out vm/runtime/loaders/sealed.c,$(VM_SOURCES))

# What compiled code needs, given a board and its core. Only open firmware with a code cache has the compiler.
COMPILED_SOURCES := $(addprefix vm/runtime/machine/,routines.S calls.c entries.c)
JIT_SOURCES := $(call find_files,vm/compile,*.c) $(COMPILED_SOURCES) $(addprefix vm/runtime/machine/,jit.c cache.c linked.c)
thumb_2_handlers = $(if $(filter $($1.CORE),$(THUMB_2_CORES)),vm/runtime/interpret/thumb2/handlers.S)
inliner_if_unwanted = $(if $(filter no,$($1.INLINES_ON_CHIP)),vm/front/translate/inline.c)
open_sources = $(filter-out $(call inliner_if_unwanted,$1),$(OPEN_SOURCES)) $(wildcard boot/update/*.c) \
	$(call thumb_2_handlers,$1) $(if $(filter-out 0,$($1.CODE_CACHE_SIZE)),$(JIT_SOURCES))
sealed_sources = $(SEALED_SOURCES) $(call thumb_2_handlers,$1) \
	$(if $(filter $2,$(THUMB_2_CORES)),$(COMPILED_SOURCES) vm/runtime/machine/sealed.c)

BOOT_SOURCES := $(wildcard boot/*.c boot/*.S)

# $(call objects,FOLDER,SOURCES)
objects = $(patsubst %,$(OBJ)/$1/%.o,$(basename $2))

# $(call open_objects,BOARD,CORE)
open_objects = $(patsubst %/natives/unicode.o,%/natives/unicode$(if $($1.TABLES_TRAVEL),-travelling).o, \
	$(call objects,cores/$2,$(call open_sources,$1)))

define core_rules
$(OBJ)/cores/$1/%-travelling.o: %.c $(OBJ)/cores/$1/flags | $(NATIVES_HEADER)
	@mkdir -p $$(@D)
	$$(call step,CC) $$(call compile,$1) -I$(GENERATED) -DUNICODE_TABLES_TRAVEL -c $$< -o $$@

$(OBJ)/cores/$1/%.o: %.c $(OBJ)/cores/$1/flags | $(NATIVES_HEADER)
	@mkdir -p $$(@D)
	$$(call step,CC) $$(call compile,$1) -I$(GENERATED) -c $$< -o $$@

$(OBJ)/cores/$1/%.o: %.S $(OBJ)/cores/$1/flags
	@mkdir -p $$(@D)
	$$(call step,AS) $$(call compile,$1) -c $$< -o $$@

$(OBJ)/cores/$1/rom-empty.o: $(GENERATED)/rom-empty.s $(OBJ)/cores/$1/flags
	$$(call step,AS) $(CCACHE) $(call tools,$1)gcc $(call target_flags,$1) -c $$< -o $$@

$(OBJ)/cores/$1/library.o $(OBJ)/cores/$1/resident.txt &: $(BAREBEAN) $(LIBRARY_JAR)
	@mkdir -p $(OBJ)/cores/$1
	$$(call step,LIBRARY) $(BAREBEAN) link-library $1 $(OBJ)/cores/$1/library.o $(OBJ)/cores/$1/resident.txt
endef

# The arguments of each template below are the board and its core.
define board_rules
$1.COMPILE = $$(call compile,$2) -I$(OBJ)/boards/$1
$1.LINK := $(call tools,$2)gcc $(call link_flags,$2)
$1.HAL := $(call objects,boards/$1,$(if $(call is_host,$2),$(HOST_SOURCES),$(CORTEX_SOURCES)) $($1.SOURCES)) \
	$(if $(call is_host,$2),,$(OBJ)/boards/$1/boot.o)
$1.OBJECTS := $$($1.HAL) $(call objects,boards/$1,$(PERIPHERAL_SOURCES) $($1.DRIVERS))

$(OBJ)/boards/$1/%.o: %.c $(OBJ)/boards/$1/board.h $(OBJ)/cores/$2/flags
	@mkdir -p $$(@D)
	$$(call step,CC) $$($1.COMPILE) -c $$< -o $$@

$(OBJ)/boards/$1/%.o: %.S $(OBJ)/boards/$1/board.h $(OBJ)/cores/$2/flags
	@mkdir -p $$(@D)
	$$(call step,AS) $$($1.COMPILE) -c $$< -o $$@

# One object, so that the parts that only the C library refers to come out of sealed.a with the rest.
$(OBJ)/boards/$1/boot.o: $(call objects,boards/$1,$(BOOT_SOURCES)) $(if $($1.BOOT_BLOCK),$(OBJ)/boards/$1/block.o)
	$$(call step,LINK) arm-none-eabi-ld -r $$^ -o $$@

$(LIB)/boards/$1/sealed.a: $$($1.OBJECTS) $(call objects,cores/$2,$(call sealed_sources,$1,$2))
	@mkdir -p $$(@D); rm -f $$@
	$$(call step,AR) $(call tools,$2)ar qcsDP $$@ $$^

$(LIB)/boards/$1/sealed.args: $(OBJ)/cores/$2/flags mk/cores.mk
	@mkdir -p $$(@D); printf '%s\n' $$($1.LINK) >$$@

.PHONY: board-$1 sealed-$1
sealed-$1: $(addprefix $(LIB)/boards/$1/,board.mk sealed.a sealed.ld sealed.args)
board-$1: sealed-$1
endef

define cortex_rules
$1.OPEN_SCRIPT := $(OBJ)/boards/$1/open.ld

$(OBJ)/boards/$1/open.ld $(LIB)/boards/$1/sealed.ld: linker/scripts/firmware.ld $(OBJ)/boards/$1/description.h
	@mkdir -p $$(@D); arm-none-eabi-gcc -E -P -x c -I$(OBJ)/boards/$1 $$(if $$(filter %/sealed.ld,$$@),-DSEALED) \
		$$< -o $$@
endef

define host_rules
$(LIB)/boards/$1/sealed.ld: linker/scripts/host.ld
	@mkdir -p $$(@D); cp $$< $$@

.PHONY: $1
$1: board-$1
endef

# A module suits only the very firmware that it was linked against. The numbers 0 and 1 have other meanings.
FIRMWARE_ID_FLAG := -Wl,--defsym=link_firmware_id=
firmware_id = $$$$(($$$$(cat $$(filter %.o %.ld %/flags,$$^) | cksum | cut -d' ' -f1) | 2))

define whole_library_rules
$(LIB)/boards/$1/resident.txt: $(OBJ)/cores/$2/resident.txt
	@mkdir -p $$(@D); cp $$< $$@
endef

# Firmware with an empty ROM shows how much flash the VM leaves for the library.
define fitted_library_rules
$(OBJ)/boards/$1/library-budget: $$($1.OBJECTS) $$($1.OPEN_SCRIPT) $(call open_objects,$1,$2) \
		$(OBJ)/cores/$2/rom-empty.o
	$$(call step,MEASURE) $$($1.LINK) -T $$($1.OPEN_SCRIPT) $$(filter %.o,$$^) -lm \
		$(FIRMWARE_ID_FLAG)1 -o $$@.elf
	@arm-none-eabi-nm -t d $$@.elf | sed -n 's/^0*\([0-9]*\) . link_flash_left$$$$/\1/p' >$$@

$(OBJ)/boards/$1/library.o $(LIB)/boards/$1/resident.txt &: $(BAREBEAN) $(LIBRARY_JAR) $(OBJ)/boards/$1/library-budget
	@mkdir -p $(LIB)/boards/$1
	$$(call step,LIBRARY) $(BAREBEAN) link-library $2 $(OBJ)/boards/$1/library.o $(LIB)/boards/$1/resident.txt \
		$$$$(cat $(OBJ)/boards/$1/library-budget)

$(LIB)/boards/$1/open.a: $$($1.OBJECTS) $(call open_objects,$1,$2)
	@mkdir -p $$(@D); rm -f $$@
	$$(call step,AR) arm-none-eabi-ar qcsDP $$@ $$^

$(LIB)/boards/$1/tailored.ld: linker/scripts/firmware.ld $(OBJ)/boards/$1/description.h
	@mkdir -p $$(@D); arm-none-eabi-gcc -E -P -x c -I$(OBJ)/boards/$1 -DTAILORED $$< -o $$@

open-$1: $(addprefix $(LIB)/boards/$1/,open.a tailored.ld sealed.args)
endef

define open_rules
$(call $(if $($1.FIT_LIBRARY),fitted,whole)_library_rules,$1,$2)

$(LIB)/boards/$1/open.elf: $$($1.OBJECTS) $$($1.OPEN_SCRIPT) $(LIB)/boards/$1/resident.txt \
		$(OBJ)/cores/$2/flags $(call open_objects,$1,$2) \
		$(OBJ)/$(if $($1.FIT_LIBRARY),boards/$1,cores/$2)/library.o
	@mkdir -p $$(@D)
	$$(call step,LINK) $$($1.LINK) $$(addprefix -T ,$$($1.OPEN_SCRIPT)) $$(filter %.o,$$^) -lm \
		$(FIRMWARE_ID_FLAG)$(firmware_id) -Wl,-Map=$(OBJ)/boards/$1/open.map -o $$@

.PHONY: open-$1
open-$1: $(addprefix $(LIB)/boards/$1/,board.mk open.elf resident.txt)
board-$1: open-$1
endef

# The RP2040's boot block is a program of its own, which gets a checksum and then becomes data.
$(OBJ)/boot-block-checksum: hal/chips/rp2040/boot_block_checksum.c
	@mkdir -p $(@D)
	$(call step,CC) $(CC) -std=gnu11 $(WARNINGS) $< -o $@

define boot_block_rules
$(OBJ)/boards/$1/block.o: $(call objects,boards/$1,$($1.BOOT_BLOCK)) $(OBJ)/boot-block-checksum
	@arm-none-eabi-objcopy -O binary $$< $$(@:.o=.bin) && $(OBJ)/boot-block-checksum <$$(@:.o=.bin) >$$(@:.o=.s)
	$$(call step,AS) arm-none-eabi-gcc $(call target_flags,$2) -c $$(@:.o=.s) -o $$@
endef

define rp2040js_rules
$(LIB)/boards/$1/emulator/%: qemu/rp2040js/%
	@mkdir -p $$(@D); cp $$< $$@

$(LIB)/boards/$1/board.mk: $(patsubst qemu/rp2040js/%,$(LIB)/boards/$1/emulator/%,$(wildcard qemu/rp2040js/*.js*))
endef

templates_of = board_rules $(if $(call is_host,$($1.CORE)),host_rules,cortex_rules) \
	$(if $(filter open,$($1.IMAGES)),open_rules) $(if $($1.BOOT_BLOCK),boot_block_rules) \
	$(if $(filter rp2040js,$($1.EMULATOR)),rp2040js_rules)

$(foreach core,$(ARM_CORES) $(HOST_CORES),$(eval $(call core_rules,$(core))))
$(foreach board,$(BOARDS),$(foreach template,$(call templates_of,$(board)), \
	$(eval $(call $(template),$(board),$($(board).CORE)))))

# The host port needs a 32-bit C library, which only the tests ask to have installed.
.PHONY: firmware
firmware: $(foreach board,$(BOARDS),$(if $(call is_host,$($(board).CORE)),,board-$(board)))
all: firmware
