# What an installation has besides the command and the firmware; `make install` and `make deb`.

DESTDIR ?=
DEB_MAINTAINER ?= The Barebean authors
LIBC_PACKAGE = $(if $(filter newlib,$(LIBC)),libnewlib-arm-none-eabi,picolibc-arm-none-eabi)

# The barebean.* API as a Maven repository, which Gradle reads too.
API_ARTIFACT := $(LIB)/maven/barebean/barebean-api/$(VERSION)/barebean-api-$(VERSION)
API_SOURCES := $(filter-out classes/barebean/vm/% classes/barebean/internal/%, \
	$(filter classes/barebean/%,$(LIBRARY_SOURCES)))
API_ARTIFACTS := $(addprefix $(API_ARTIFACT),.jar .pom -sources.jar -javadoc.jar)

$(API_ARTIFACT).jar: $(API_JAR)
	@mkdir -p $(@D); cp $< $@

$(API_ARTIFACT).pom: mk/install/api.pom
	@mkdir -p $(@D); sed 's/@VERSION@/$(VERSION)/' $< >$@

$(API_ARTIFACT)-sources.jar: $(API_SOURCES)
	$(call step,JAR) $(call pack_jar,classes,$(API_FILES))

$(API_ARTIFACT)-javadoc.jar: $(API_SOURCES) | $(LIBRARY_JAR)
	@rm -rf $(OBJ)/javadoc
	$(call step,JAVADOC) javadoc $(JAVA_TOOL_FLAGS) -quiet -encoding UTF-8 -notimestamp -Xdoclint:all,-missing \
		$(call on_jdk_17,-Werror) -windowtitle 'Barebean API' -cp $(LIBRARY_JAR) -d $(OBJ)/javadoc $(API_SOURCES)
	@$(call pack_jar,$(OBJ)/javadoc)

# Maven warns of a file with no checksum beside it.
$(LIB)/maven/%.sha1: $(LIB)/maven/%
	@sha1sum <$< | cut -d' ' -f1 >$@

$(LIB)/template/%: cli/template/%
	@mkdir -p $(@D); cp $< $@

$(SHARE)/man/man1/barebean.1: mk/install/make-manual $(BAREBEAN)
	@mkdir -p $(@D)
	$(call step,MAN) $^ >$@

$(SHARE)/bash-completion/completions/barebean: mk/install/barebean.bash
	@mkdir -p $(@D); cp $< $@

.PHONY: extras
extras: $(API_ARTIFACTS) $(API_ARTIFACTS:%=%.sha1) $(SHARE)/man/man1/barebean.1 \
	$(SHARE)/bash-completion/completions/barebean $(patsubst cli/%,$(LIB)/%,$(call find_files,cli/template,*))
all: $(if $(API_SOURCES),extras)

# Every image holds parts of the C library and of libgcc, so their notices go wherever the firmware does.
NOTICE_PACKAGES = $(LIBC_PACKAGE) gcc-arm-none-eabi
NOTICES ?= $(NOTICE_PACKAGES:%=/usr/share/doc/%/copyright) $(CLDR_NOTICE)

# The data on locales is the Unicode Consortium's, and the JDK that it is taken from has the licence.
CLDR_NOTICE = $(wildcard $(dir $(realpath $(shell command -v javac)))../legal/jdk.localedata/cldr.md)

INSTALLED := bin/barebean lib/barebean share/man/man1/barebean.1 share/bash-completion/completions/barebean

.PHONY: install install-files uninstall deb deb-file
install: default
	@$(MAKE) install-files

# The destination reaches the shell through the environment, so it may have any character.
install-files uninstall: export TARGET = $(DESTDIR)$(PREFIX)
install-files:
	@! [ "$$TARGET" -ef $(BUILD) ] || { echo "PREFIX must not be the build folder." >&2; exit 1; }
	@rm -rf "$$TARGET/lib/barebean" "$$TARGET/share/doc/barebean"
	@umask 022; mkdir -p "$$TARGET/share/doc/barebean/notices"
	@umask 022; tar -C $(BUILD) --exclude='boards/host*' --exclude='cores/host*' --mode=a+rX,go-w -c $(INSTALLED) | \
		tar -C "$$TARGET" --no-same-owner -x
	@umask 022; cp -R $(wildcard README.md CHANGELOG.md) LICENSE docs examples "$$TARGET/share/doc/barebean"
	@for notice in $(NOTICES); do \
		install -m 644 $$notice "$$TARGET/share/doc/barebean/notices/$$(basename $$(dirname $$notice)).txt" || \
			{ echo "Set NOTICES to the licence files of the C library and of libgcc." >&2; exit 1; }; \
	done
	@echo "Installed $$TARGET/bin/barebean"

uninstall:
	cd "$$TARGET" && rm -rf $(INSTALLED) share/doc/barebean

DEB_ARCHITECTURE = $(shell dpkg --print-architecture)
DEB_ROOT := $(OBJ)/deb/debian/barebean
DEB ?= $(BUILD)/barebean_$(VERSION)_$(DEB_ARCHITECTURE).deb
DEB_COMPRESSION ?= xz

deb: default
	@mk/install-packages mk/packages/deb.txt
	@$(MAKE) deb-file

# dpkg-shlibdeps wants to be in a source package's folder, even an empty one.
deb-file:
	@rm -rf $(OBJ)/deb; umask 022; mkdir -p $(DEB_ROOT)/DEBIAN; touch $(OBJ)/deb/debian/control
	@$(MAKE) install-files DESTDIR=$(DEB_ROOT) PREFIX=/usr >/dev/null
	@strip $(DEB_ROOT)/usr/bin/barebean; gzip -9n $(DEB_ROOT)/usr/share/man/man1/barebean.1
	@cp LICENSE $(DEB_ROOT)/usr/share/doc/barebean/copyright
	@libraries=$$(cd $(OBJ)/deb && dpkg-shlibdeps -O debian/barebean/usr/bin/barebean) && \
		sed -e 's/@VERSION@/$(VERSION)/; s/@ARCHITECTURE@/$(DEB_ARCHITECTURE)/; s/@MAINTAINER@/$(DEB_MAINTAINER)/' \
			-e "s/@LIBC_PACKAGE@/$(LIBC_PACKAGE)/; s/@SIZE@/$$(du -sk $(DEB_ROOT) | cut -f1)/" \
			-e "s/@SHARED_LIBRARIES@/$${libraries#*Depends=}/" mk/install/control >$(DEB_ROOT)/DEBIAN/control
	dpkg-deb --root-owner-group -Z$(DEB_COMPRESSION) --build $(DEB_ROOT) $(DEB)
