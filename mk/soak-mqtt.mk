# A day and an hour of an MQTT node on the lm3s6965evb, in virtual time. `make soak` runs this too.

.PHONY: soak-mqtt
soak-mqtt: packages-test
	@$(MAKE) $(PARALLEL) command library sealed-lm3s6965evb
	BAREBEAN_BUILD=$(BUILD) $(PYTEST) -q -s -m soak tests/network/test_mqtt.py -k test_a_day
