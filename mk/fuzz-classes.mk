# The libFuzzer target for class files: the whole VM on a virtual board. `make fuzz-classes` runs it.

CLASS_FUZZER = $(CCACHE) clang $(host.MACHINE) -std=gnu11 -I. -I$(GENERATED) -MMD -MP -g1 -O1 -fwrapv \
	-ffp-contract=off -fno-strict-aliasing -fsanitize=address,undefined -fno-sanitize-recover=all \
	-DBAREBEAN_CHECKED

# Coverage of the collector and the natives would cost more time than it could guide.
GUIDING_SOURCES := vm/front/% vm/runtime/loaders/% vm/runtime/interpret/% vm/runtime/classes/% vm/model/%
coverage_flags = $(if $(filter $(GUIDING_SOURCES),$<),-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)

$(OBJ)/fuzz-vm/%.o: %.c | $(NATIVES_HEADER)
	@mkdir -p $(@D)
	$(call step,CC) $(CLASS_FUZZER) -w $(coverage_flags) -c $< -o $@

$(OBJ)/fuzz-target/%.o: %.c | $(NATIVES_HEADER)
	@mkdir -p $(@D)
	$(call step,CC) $(CLASS_FUZZER) $(WARNINGS) -c $< -o $@

$(BUILD)/fuzz/classes: tests/fuzz/classes/state.ld $(call objects,fuzz-target,$(wildcard tests/fuzz/classes/*.c)) \
		$(patsubst $(OBJ)/cores/host/%,$(OBJ)/fuzz-vm/%,$(filter $(OBJ)/cores/host/vm/%,$(host.open))) \
		$(call objects,fuzz-vm,$(NATIVE_THUNKS)) $(OBJ)/boards/host/library.o \
		$(call objects,boards/host,$(host.DRIVERS) $(addprefix hal/host/,ccm.c console_buffer.c flash.c interrupt.c \
			seed.c))
	@mkdir -p $(@D)
	$(call step,LINK) $(CLASS_FUZZER) -fsanitize=fuzzer -no-pie -z noexecstack -Wl,-T,$< \
		$(filter %.o,$^) -lm -o $@

.PHONY: class-fuzzer fuzz-classes
class-fuzzer: $(BUILD)/fuzz/classes

fuzz-classes: packages-test
	@$(MAKE) $(PARALLEL) class-fuzzer
	$(RUN_PYTEST) tests/fuzz/classes/campaign.py $(TESTS)
