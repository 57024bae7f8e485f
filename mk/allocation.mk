# The checked host port with allocators that fail on demand, for tests/allocation.

FAILING_WRAPPED := heap_new heap_new_array heap_new_string heap_new_latin1 heap_clone spare_allocate spare_room \
	method_area_allocate method_area_allocate_code native_java_lang_Runtime_freeMemory

$(BUILD)/tests/failing-vm: $(OBJ)/cores/host-checked/tests/allocation/failing.o $(LIB)/boards/host-checked/open.elf
	@mkdir -p $(@D)
	$(call step,LINK) $(host-checked.LINK) $(FAILING_WRAPPED:%=-Wl,--wrap=%) $< $(host-checked.open) \
		$(OBJ)/boards/host-checked/library.o -lm -o $@

test-programs: $(BUILD)/tests/failing-vm
