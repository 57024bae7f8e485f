/* Those of the core's registers that assembly uses. hal/common/cortex/registers.h has the rest. */
#pragma once

#define SCB_VTOR_ADDRESS 0xE000ED08
#define SCB_CPACR_ADDRESS 0xE000ED88
#define CPACR_FPU_FULL_ACCESS (0xF << 20)
