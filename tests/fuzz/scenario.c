/* libFuzzer's entry into the scenario parser. */
#include "qemu/scenario/scenario.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Scenario scenario;
    bool valid = scenario_parse(&scenario, (Text){bytes, (uint32_t)size});
    if (valid != (scenario.error[0] == '\0'))
        abort();
    for (size_t i = 0; valid && i < scenario.count; i++) {
        const Step *step = &scenario.steps[i];
        bool needs_text =
            step->kind == STEP_TYPE || step->kind == STEP_EXPECT_TEXT || step->kind == STEP_SCREENSHOT;
        if (needs_text != (step->text.length != 0) || step->level > LEVEL_ON)
            abort();
    }
    scenario_free(&scenario);
    return 0;
}
