/* barebean.AnalogInput and barebean.Pwm. */
#include "hal/adc.h"
#include "hal/pwm.h"
#include "natives.h"
#include "vm/runtime/natives/hardware.h"

void native_barebean_AnalogInput_start(Object *self) {
    hal_adc_start(resource_port(self));
}

int32_t native_barebean_AnalogInput_convert(Object *self, bool begin) {
    if (resource_is_closed(self)) {
        return HAL_CLOSED;
    }
    if (begin) {
        hal_adc_begin(resource_port(self));
    }
    return hal_adc_result();
}

int32_t native_barebean_AnalogInput_bits(Object *self) {
    (void)self;
    return hal_adc_bits;
}

int32_t native_barebean_AnalogInput_fullScaleMillivolts(void) {
    return hal_adc_full_scale_millivolts;
}

bool native_barebean_Pwm_write(Object *self, int32_t parts, int32_t whole, int32_t period) {
    if (resource_is_closed(self)) {
        return false;
    }
    int64_t high = ((int64_t)parts * period + whole / 2) / whole;
    hal_pwm_write(resource_port(self), (uint32_t)high, (uint32_t)period);
    return true;
}

int32_t native_barebean_Pwm_start(Object *self, int32_t hertz, int32_t parts, int32_t whole) {
    int32_t period =
        resource_is_closed(self) ? HAL_CLOSED : hal_pwm_start(resource_port(self), (uint32_t)hertz);
    if (period > 0) {
        native_barebean_Pwm_write(self, parts, whole, period);
    }
    return period;
}
