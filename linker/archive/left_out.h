/*
 * An archive's record of the class path's files that it lacks (vm/model/omitted.h). With it, a program that
 * asks for one gets an error that names --keep, and does not take the file to be absent.
 */
#pragma once

#include "linker/archive/writer.h"
#include "linker/support/collections.h"

typedef struct {
    Strings paths; /* Of the files that the program could ask for. */
    Map packed;
    Text earlier; /* The record of a stored archive that is being packed again. */
} LeftOut;

void left_out_note_packed(LeftOut *record, Text path);

/* The bytes that the record takes if no more files are packed. */
size_t left_out_size(const LeftOut *record);

/* Adds nothing if every file was packed. */
void left_out_write(const LeftOut *record, ArchiveWriter *writer);
