# The check that each board's C stack is deep enough. `make stack` prints the depths.

STACK_TOOL := $(wildcard linker/stack/*.py)

# $(call stack_rules,BOARD,IMAGE,SOURCES,SCRIPT). Nothing is dropped from the link, so the result holds for any
# program. What a program's ROM would define is left undefined, and no board's flash need hold the whole.
define stack_rules
$(OBJ)/boards/$1/stack-$2.txt: $($1.OBJECTS) $(call objects,cores/$($1.CORE),$3) $4 $(STACK_TOOL)
	@sed '/FLASH (rx)/s/LENGTH = .*/LENGTH = 16M/' $4 >$$(@:.txt=.ld)
	@$($1.LINK) -T $$(@:.txt=.ld) $$(filter %.o,$$^) -lm -o $$(@:.txt=.elf) \
		-Wl,--no-gc-sections,--emit-relocs,--strip-debug,--unresolved-symbols=ignore-all,-Map=$$(@:.txt=.map)
	$$(call step,STACK) python3 -B -m linker.stack $1 $2 $$(@:.txt=.elf) >$$@

STACK_REPORTS += $(OBJ)/boards/$1/stack-$2.txt
endef

STACK_REPORTS :=
$(foreach board,$(BOARDS),$(if $(call is_host,$($(board).CORE)),, \
	$(if $(filter open,$($(board).IMAGES)), \
		$(eval $(call stack_rules,$(board),open,$(call open_sources,$(board)),$($(board).OPEN_SCRIPT)))) \
	$(eval $(call stack_rules,$(board),sealed,$(call sealed_sources,$(board),$($(board).CORE)), \
		$(LIB)/boards/$(board)/sealed.ld))))

.PHONY: stack
stack: $(STACK_REPORTS)
	@head -qn1 $^

all: $(STACK_REPORTS)
