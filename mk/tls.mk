# The glue between the class library and Bouncy Castle. No firmware has it: the command adds it to programs that need it.

TLS_SOURCES := $(call find_files,tls,*.java)
TLS_CLASSES := $(OBJ)/tls
BOUNCY_CASTLE := /usr/share/java/bctls.jar:/usr/share/java/bcutil.jar:/usr/share/java/bcprov.jar
TLS_FOR_CA := -name GivenAuthorities.class

# Bouncy Castle's manifests name JARs that it does not need, which `-path` passes over.
TLS_JAVAC_FLAGS = $(LIBRARY_JAVAC_FLAGS) -Xlint:-path

$(LIB)/tls.jar: $(TLS_SOURCES) $(LIBRARY_JAR)
	@rm -rf $(TLS_CLASSES); mkdir -p $(TLS_CLASSES)
	$(call step,JAVAC) $(JAVAC) $(TLS_JAVAC_FLAGS) --patch-module java.base=tls:$(LIBRARY_CLASSES) \
		--add-reads java.base=ALL-UNNAMED -cp $(BOUNCY_CASTLE) -d $(TLS_CLASSES) $(TLS_SOURCES)
	@$(call pack_jar,$(TLS_CLASSES),! $(TLS_FOR_CA))

$(LIB)/tls-ca.jar: $(LIB)/tls.jar
	$(call step,JAR) $(call pack_jar,$(TLS_CLASSES),$(TLS_FOR_CA))

library: $(LIB)/tls.jar $(LIB)/tls-ca.jar
