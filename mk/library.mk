# The class library: one javac run, packed into a JAR whose bytes depend only on the sources.

JAVA_TOOL_FLAGS := -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-Xshare:auto
JAVAC := javac $(JAVA_TOOL_FLAGS) -encoding UTF-8
JAR := jar $(JAVA_TOOL_FLAGS)

LIBRARY_SOURCES := $(call find_files,classes,*.java)
LIBRARY_CLASSES := $(OBJ)/classes
LIBRARY_JAR := $(LIB)/classes.jar

# JDK 17 is the judge of warnings. Later ones have more, some of them about the design of Java SE itself.
on_jdk_17 = $(if $(filter 17 17.% 17-%,$(shell javac $(JAVA_TOOL_FLAGS) -version 2>&1)),$1,$2)
LIBRARY_WARNINGS := -Xlint:all,-options -Werror

# Patching a module rules out --release; the warning that says so is the one that `-options` drops.
LIBRARY_JAVAC_FLAGS = -source 17 -target 17 -XDstringConcat=inline $(call on_jdk_17,$(LIBRARY_WARNINGS),-Xlint:none)

# Changes when a source is added or removed.
$(OBJ)/classes.list: FORCE
	@$(call update,$(LIBRARY_SOURCES))

# $(call pack_jar,FOLDER,TESTS): packs the folder's files that pass find's tests into the target.
pack_jar = mkdir -p $(@D) $(OBJ) && list=$$(realpath $(OBJ))/$(@F).contents && jar=$$(realpath $(@D))/$(@F) && \
	cd $1 && find . -type f $2 | LC_ALL=C sort | cut -c3- >"$$list" && \
	$(JAR) --create --no-compress --manifest /dev/null --date=2000-01-01T00:00:00Z --file "$$jar" "@$$list"

$(LIBRARY_JAR): $(LIBRARY_SOURCES) $(OBJ)/classes.list
	@rm -rf $(LIBRARY_CLASSES); mkdir -p $(LIBRARY_CLASSES)
	$(call step,JAVAC) $(JAVAC) $(LIBRARY_JAVAC_FLAGS) --patch-module java.base=classes \
		-d $(LIBRARY_CLASSES) @$(OBJ)/classes.list
	@$(call pack_jar,$(LIBRARY_CLASSES))

# What applications compile against, beside the JDK.
API_JAR := $(LIB)/barebean-api.jar
API_FILES := -path './barebean/*' ! -path './barebean/vm/*' ! -path './barebean/internal/*'

$(API_JAR): $(LIBRARY_JAR)
	$(call step,JAR) $(call pack_jar,$(LIBRARY_CLASSES),$(API_FILES))

.PHONY: library FORCE
library: $(LIBRARY_JAR) $(API_JAR)
all: library
