# What tests/boards runs: a C program in the VM's place on each board, and a command that starts it.

HAL_CHECK_SOURCES := $(wildcard tests/boards/firmware/*.c)
HAL_CHECK_DRIVER := $(OBJ)/hal-check-driver

# The host port's `main` looks into the archive.
hal_check_reader = $(if $(call is_host,$1),$(call objects,cores/$1,$(wildcard vm/model/archive/*.c) vm/model/text.c))

define hal_check_rules
$1.CHECK_SCRIPT := $(if $(filter open,$($1.IMAGES)),$($1.OPEN_SCRIPT),$(LIB)/boards/$1/sealed.ld)

$(OBJ)/boards/$1/hal-check.elf: $($1.HAL) $(call objects,boards/$1,$(HAL_CHECK_SOURCES)) $$($1.CHECK_SCRIPT) \
		$(call hal_check_reader,$($1.CORE))
	$$(call step,LINK) $($1.LINK) $$(addprefix -T ,$$($1.CHECK_SCRIPT)) $$(filter %.o,$$^) -lm -o $$@
endef

$(foreach board,$(BOARDS),$(eval $(call hal_check_rules,$(board))))

$(HAL_CHECK_DRIVER): $(filter $(OBJ)/command/qemu/% $(OBJ)/command/linker/support/%,$(COMMAND_OBJECTS)) \
		$(OBJ)/command/tests/boards/driver.o
	$(call step,LINK) $(CC) $(LDFLAGS) -Wl,--gc-sections $^ $(COMMAND_LIBRARIES) -o $@

.PHONY: hal-check
hal-check: descriptions $(HAL_CHECK_DRIVER) $(BOARDS:%=$(OBJ)/boards/%/hal-check.elf)
test-programs: hal-check
