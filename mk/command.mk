# The barebean command. It is a plain program for the build machine.

CFLAGS ?= -O2 -g
COMMAND_CFLAGS := $(COMMON_CFLAGS) -D_GNU_SOURCE -DPRELINKER -ffunction-sections -fdata-sections
COMMAND_LIBRARIES := -lzip -lz -lcrypto -lm

# The parts of the VM that the command shares with the firmware.
FIRMWARE_ONLY_SOURCES := $(patsubst %,vm/core/%.c,pending strings intern dispatch log state) \
	$(patsubst %,vm/load/%.c,source sealed omissions runtime late custom unload evict) vm/translate/linkage.c
COMMAND_VM_SOURCES := $(filter-out $(FIRMWARE_ONLY_SOURCES), \
	$(call find_files,$(addprefix vm/,archive classfile compile core load lower translate verify),*.c))
COMMAND_SOURCES := $(filter-out linker/prelink/tool/%,$(call find_files,cli qemu linker,*.c)) $(COMMAND_VM_SOURCES)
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
