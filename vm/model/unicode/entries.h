/* Small open firmware lacks the largest of the tables. An archive that needs one has it as an entry. */
#pragma once

#include "vm/model/text.h"

#define UNICODE_TABLE_NAME(table) TEXT("java/lang/Unicode." #table)
