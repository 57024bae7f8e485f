# The barebean command. It is a plain program for the build machine.

CFLAGS ?= -O2 -g

# pkg-config may be missing until packages-build has run, and only the make that follows it compiles.
GLIB_CFLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags glib-2.0 2>/dev/null))
COMMAND_CFLAGS := $(COMMON_CFLAGS) $(GLIB_CFLAGS) -D_GNU_SOURCE -DSERVES_EVERY_CORE -ffunction-sections -fdata-sections
COMMAND_LIBRARIES := -lelf -lglib-2.0 -ljansson -lserialport -lslirp -lzip -lz -lcrypto -lm

# The parts of the VM that the command shares with the firmware.
COMMAND_VM_SOURCES := $(call find_files,vm/model vm/front vm/compile,*.c) boot/update/sha512.c
COMMAND_SOURCES := $(filter-out linker/link/tool/% linker/firmware/tool/%,$(call find_files,cli qemu linker,*.c)) $(COMMAND_VM_SOURCES)
COMMAND_OBJECTS := $(COMMAND_SOURCES:%.c=$(OBJ)/command/%.o)

$(OBJ)/command/%.o: %.c
	@mkdir -p $(@D)
	$(call step,CC) $(CCACHE) $(CC) $(COMMAND_CFLAGS) $(CPPFLAGS) $(CFLAGS) -c $< -o $@

$(OBJ)/command/cli/main.o: COMMAND_CFLAGS += -DBAREBEAN_VERSION='"$(VERSION)"'
$(OBJ)/command/cli/main.o: Makefile

$(BAREBEAN): $(COMMAND_OBJECTS)
	@mkdir -p $(@D)
	$(call step,LINK) $(CC) $(LDFLAGS) -Wl,--gc-sections $^ $(COMMAND_LIBRARIES) -o $@

.PHONY: command
command: $(BAREBEAN)
all: command
