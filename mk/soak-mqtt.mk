# A day and an hour of an MQTT node on the stm32f4discovery, in virtual time. `make soak` runs this too.

.PHONY: soak-mqtt
soak-mqtt: packages-test
	@$(MAKE) $(PARALLEL) command library sealed-stm32f4discovery
	BAREBEAN_BUILD=$(BUILD) $(PYTEST) -q -s -m soak tests/network/test_mqtt.py -k test_a_day
