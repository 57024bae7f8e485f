/* Whether a program means to use the web, when all that its code shows is a URL of some unknown kind. */
#pragma once

#include "cli/options.h"
#include "linker/link/program.h"

/*
 * True if an option asks for a network or for URLs, or if an argument, a property or a class beside the main
 * one names HTTP. Libraries do not count, since they are full of addresses that are only names.
 */
bool web_is_meant(const Options *options, const Program *program);
