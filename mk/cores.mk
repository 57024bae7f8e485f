# How to compile and link for each CORE that a board's description can name. The VM is compiled once a core.

LIBC ?= picolibc
libc_flags.picolibc := --specs=picolibc.specs
libc_flags.newlib := --specs=nano.specs
LIBC_FLAGS := $(or $(libc_flags.$(LIBC)),$(error LIBC is '$(LIBC)', and must be picolibc or newlib))

ARM_CORES := m0 m3 m4f m7 m33
HOST_CORES := host host-checked

# Floats travel in core registers even with an FPU, so that there is one calling convention.
machine.m0 := -mcpu=cortex-m0 -mfloat-abi=soft
machine.m3 := -mcpu=cortex-m3 -mfloat-abi=soft
machine.m4f := -mcpu=cortex-m4 -mfloat-abi=softfp -mfpu=fpv4-sp-d16
machine.m7 := -mcpu=cortex-m7 -mfloat-abi=softfp -mfpu=fpv5-d16
machine.m33 := -mcpu=cortex-m33 -mfloat-abi=softfp -mfpu=fpv5-sp-d16
machine.host := -m32 -msse2 -mfpmath=sse -fno-pie -pthread -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64
machine.host-checked := $(machine.host) -fsanitize=address,undefined -fno-sanitize-recover=all \
	-fno-omit-frame-pointer -DBAREBEAN_CHECKED

is_host = $(filter $1,$(HOST_CORES))
tools = $(if $(call is_host,$1),,arm-none-eabi-)
target_flags = $(machine.$1) $(if $(call is_host,$1),,-mthumb $(LIBC_FLAGS))

# Java's integers wrap, and it rounds a product before it adds. The VM reads one word as several types.
FIRMWARE_CFLAGS := $(COMMON_CFLAGS) -g -ffunction-sections -fdata-sections -ffp-contract=off -fno-math-errno \
	-fno-strict-aliasing -fwrapv -ffile-prefix-map="$(CURDIR)"=.

# The interpreter and the collector are compiled for speed, except on the smallest core.
FAST_SOURCES := vm/runtime/interpret/% vm/runtime/memory/% vm/runtime/collector/% vm/runtime/machine/%
optimize = $(if $(filter $(FAST_SOURCES),$(if $(filter m0,$1),,$2)),-O2,$(if $(filter host-checked,$1),-O1,-Os))

# The interpreter's handlers end in tail calls, so registers that they would have to save are theirs to use.
THUMB_2_CORES := $(filter-out m0,$(ARM_CORES))
HANDLER_FLAGS := -fomit-frame-pointer -fcall-used-r9 -fcall-used-r10 -fcall-used-r11
handler_flags = $(if $(filter $1,$(THUMB_2_CORES)),$(if $(filter vm/runtime/interpret/handlers_%,$2),$(HANDLER_FLAGS)))

# $(call compile,CORE) is the command for the source $<.
compile = $(CCACHE) $(call tools,$1)gcc $(call target_flags,$1) $(FIRMWARE_CFLAGS) $(call optimize,$1,$<) \
	$(call handler_flags,$1,$<) $(FIRMWARE_EXTRA_CFLAGS)

# boot/double_add.c says why these cores need their additions wrapped.
WRAP_DOUBLE_ADD := -Wl,--wrap=__aeabi_dadd,--wrap=__aeabi_dsub
link_flags = $(call target_flags,$1) $(if $(call is_host,$1),-no-pie -z noexecstack,-nostartfiles -Wl,--nmagic) \
	$(if $(filter m3 m4f m33,$1),$(WRAP_DOUBLE_ADD)) -Wl,--gc-sections

# Changes when the flags do, as with another LIBC, and so rebuilds what they apply to.
$(OBJ)/cores/%/flags: FORCE
	@mkdir -p $(@D); flags='$(call link_flags,$*) $(FIRMWARE_CFLAGS) $(HANDLER_FLAGS) $(FIRMWARE_EXTRA_CFLAGS)'; \
		[ -f $@ ] && [ "$$flags" = "$$(cat $@)" ] || echo "$$flags" >$@
