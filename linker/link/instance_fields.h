/*
 * Which instance fields a sealed program writes. One that nothing writes is a constant, and an object whose
 * fields only its constructors write may lie in flash.
 */
#pragma once

#include "linker/link/items.h"

/* Notes a putfield of `from`, which is the method being translated or one that is inlined into it. */
void instance_fields_note_store(Link *link, const Method *from, FieldItem *field);

/* Marks the fields that a running method stores to. */
void instance_fields_follow(const MethodItem *method);

/* Marks the fields that are not zero in an object in flash, whose constructor need not be in the image. */
void instance_fields_follow_object(Link *link, const InstanceItem *instance);

/* Whether the field is zero in every object, always. */
bool instance_fields_is_blank(const Link *link, const FieldItem *field);

/* Whether no field of an instance changes once its constructor has returned. */
bool instance_fields_are_settled(Link *link, const Class *class);
