/*
 * What the whole of a sealed program can do: which numbers and objects reach each field, element, parameter
 * and result, and which checks always pass. Each method is run on values.h's values, again whenever something
 * that it read has grown. It is blind to the order of stores, and to who calls.
 *
 * Of a linked application it follows only the application's own code, and only if no class can be loaded.
 */
#pragma once

#include "linker/link/infer/values.h"

/* Call it when the code is final. It gives up, and then knows nothing, sooner than take more than linear
 * time. */
void infer_program(Link *link);

/* False only for a method that can never run. */
bool infer_may_run(const Link *link, const MethodItem *method);

/* What is known of one instruction. */
typedef struct {
    Verdict verdict;
    bool is_unchecked; /* Of a static: some way to it passes no check that its class is initialized. */
    Value *result;     /* Of a load or a call, if that is one word; or what passes a test of its class. */
    Value *receiver;   /* Of a virtual or an interface call. */
    Origin *made;      /* One for each dimension of references that it makes. */
} Finding;

/* Each gives NULL if nothing is known. */
const Finding *infer_finding(Link *link, MethodItem *method, const uint8_t *instruction);
const Value *infer_parameter(const Link *link, const MethodItem *method, uint32_t slot);

/* Whether the class's initializer has ended, or waits further out in this thread, whenever the method starts.
 */
bool infer_is_initialized(const Link *link, const MethodItem *method, const ClassItem *class);

/* Whether the identity hash of any of its objects may be taken. */
bool infer_may_be_hashed(const Link *link, const Value *value);
bool infer_type_may_be_hashed(const Link *link, const ClassItem *type);
