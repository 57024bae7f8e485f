/* The network's cable: where it meets a board, and pulling it out. */
#pragma once

#include "qemu/scenario/session.h"

/* Where the board's description has its network. It is fatal if the emulator cannot give it one there. */
LanPort cable_port(const Board *board);

/* Refuses a device that needs the network's pins, and steps that need a network when `lan` is NULL. */
void cable_check(const Plan *plan, const Lan *lan);

bool cable_plug(Session *session, bool is_plugged);
