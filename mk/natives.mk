# What the linker makes of the class library: its natives' prototypes and thunks.

GENERATED := $(OBJ)/generated
NATIVES_HEADER := $(GENERATED)/natives.h
NATIVE_THUNKS := $(GENERATED)/thunks.c
EMPTY_MODULE := $(GENERATED)/empty-module.s

TOOLS := $(OBJ)/tools
LINKER_OBJECTS := $(filter $(addprefix $(OBJ)/command/,vm/% linker/link/% linker/image/% \
	linker/classpath/% linker/support/%), \
	$(COMMAND_OBJECTS))

$(TOOLS)/%: $(OBJ)/command/linker/link/tool/%.o $(LINKER_OBJECTS)
	@mkdir -p $(@D)
	$(call step,LINK) $(CC) $(LDFLAGS) -Wl,--gc-sections $^ $(COMMAND_LIBRARIES) -o $@

# The tool leaves its files alone when no native has changed, so that nothing is compiled again.
$(GENERATED)/natives.stamp: $(TOOLS)/natives $(LIBRARY_JAR)
	@mkdir -p $(@D)
	$(call step,NATIVES) $< $(LIBRARY_JAR) $(NATIVES_HEADER) $(NATIVE_THUNKS) $(EMPTY_MODULE) && touch $@

$(NATIVES_HEADER) $(NATIVE_THUNKS) $(EMPTY_MODULE): $(GENERATED)/natives.stamp ;

# What the C files of --native are compiled against.
$(LIB)/include/barebean.h: vm/runtime/natives/barebean.h
	@install -D -m 644 $< $@

$(LIB)/include/vm/model/object.h: vm/model/object.h
	@install -D -m 644 $< $@

command: $(LIB)/include/barebean.h $(LIB)/include/vm/model/object.h

COVERAGE_SOURCES := $(wildcard linker/coverage/*.java)

$(OBJ)/coverage/ApiCoverage.class: $(COVERAGE_SOURCES)
	$(call step,JAVAC) $(JAVAC) -Xlint:all -Werror -d $(@D) $^

$(GENERATED)/api-coverage.md: $(OBJ)/coverage/ApiCoverage.class $(LIBRARY_JAR)
	@mkdir -p $(@D)
	$(call step,COMPARE) java $(JAVA_TOOL_FLAGS:-J%=%) -cp $(<D) ApiCoverage $(LIBRARY_JAR) >$@

.PHONY: coverage
coverage: $(GENERATED)/api-coverage.md
	cp $< docs/api-coverage.md

test-programs: $(GENERATED)/api-coverage.md
