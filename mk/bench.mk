# Speed and size figures. `make bench BENCH='--only speed'` measures one part.

BENCH ?=

.PHONY: bench bench-record
bench bench-record: packages-build
	@mk/install-packages mk/packages/bench.txt
	@$(MAKE) $(PARALLEL) all
	@BAREBEAN_BUILD=$(BUILD) python3 -m bench $(if $(filter bench-record,$@),--record,$(BENCH))
