# A day and an hour of virtual time on the lm3s6965evb. `make soak` runs this too.

.PHONY: soak-board
soak-board: packages-test
	@$(MAKE) $(PARALLEL) command library sealed-lm3s6965evb
	BAREBEAN_BUILD=$(BUILD) $(PYTEST) -q -s -m soak tests/hardware/test_endurance.py
