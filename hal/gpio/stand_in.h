#include "hal/chips/stm32/stand_in.h"
