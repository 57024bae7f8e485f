/* Small open firmware lacks the largest of the tables. An archive that needs one has it as an entry. */
#pragma once

#define UNICODE_TABLE_NAME(table) "java/lang/Unicode." #table
