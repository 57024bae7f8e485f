BAREBEAN ?= barebean
BOARD ?= @BOARD@

# barebean finds the other sources through the main class's package.
PROGRAM := --board $(BOARD) -cp src/main/resources src/main/java/app/Main.java

.PHONY: run test image flash

run:
	"$(BAREBEAN)" run $(PROGRAM)

test:
	for scenario in src/test/*.scenario; do \
		"$(BAREBEAN)" run --timeout 120 --scenario "$$scenario" $(PROGRAM) || exit; \
	done

image:
	mkdir -p target
	"$(BAREBEAN)" build --sealed -o target/@NAME@.hex $(PROGRAM)

flash:
	"$(BAREBEAN)" flash --sealed $(PROGRAM)
