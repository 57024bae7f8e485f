/* What the running image left out (vm/model/omitted.h). Open firmware and sealed images each define these. */
#pragma once

#include "vm/model/omitted.h"

Visibility omissions_find(uint32_t key);

/* The detail of a library class or of its member, if it was carried apart; otherwise of length 0. */
Text omissions_detail(const Class *class, int32_t member, DetailKind kind);
