#include "qemu/scenario/cable.h"

#include "qemu/launch.h"

static LanPort w5500_port(const Board *board) {
    Pin select, interrupt;
    if (board->emulator != BOARD_RP2040JS)
        board_refuse(board, "NETWORK EMULATOR",
                     "only rp2040js has a model of the W5500, so the emulated %s can have no network",
                     board->name);
    if (!wiring_find_pin(board, "ETH_CS", &select))
        board_refuse(board, "NETWORK PINS", "the W5500 needs the pin ETH_CS; add it to PINS");
    return (LanPort){.kind = LAN_W5500,
                     .select = select.number,
                     .interrupt = wiring_find_pin(board, "ETH_INT", &interrupt) ? (int)interrupt.number : -1};
}

LanPort cable_port(const Board *board) {
    const char *link = board_text(board, "NETWORK");
    const Wiring *wiring = wiring_of(board);
    if (strcmp(link, "console") == 0)
        return (LanPort){.kind = LAN_CHANNEL};
    if (strcmp(link, "w5500") == 0)
        return w5500_port(board);
    if (strcmp(link, "slip") == 0 && wiring->uart_count > 1)
        return (LanPort){.kind = LAN_UART, .uart = wiring->default_uart};
    if ((strcmp(link, "lan9118") == 0 || strcmp(link, "stellaris") == 0) && board->emulator == BOARD_QEMU)
        return (LanPort){.kind = LAN_CONTROLLER};
    board_refuse(board, "NETWORK CHIP",
                 "%s has no link that its emulator can connect; NETWORK = console gives it one", board->name);
}

void cable_check(const Plan *plan, const Lan *lan) {
    const Scenario *scenario = &plan->scenario;
    for (const Step *step = scenario->steps; step < scenario->steps + scenario->count; step++)
        if (lan == NULL && (step->kind == STEP_UNPLUG || step->kind == STEP_PLUG))
            plan_refuse(plan, step, "the board has no network; add --net");
    if (lan == NULL)
        return;
    const LanPort *port = lan_port(lan);
    for (const Device *device = plan->devices; device < plan->devices + plan->device_count; device++) {
        if (port->kind == LAN_UART && device->kind->bus == BUS_UART && device->address == port->uart)
            plan_refuse(plan, device->step,
                        "UART %u carries the network of %s; choose another with number=", port->uart,
                        plan->board->name);
        if (port->kind == LAN_W5500 && device->kind->bus == BUS_SD) {
            unsigned select = plan_card_pin(plan, device, device->select);
            if (select == port->select || (int)select == port->interrupt)
                plan_refuse(plan, device->step,
                            "the network's W5500 has %s; give the card another pin, as in select=GP22",
                            wiring_pin_name(plan->wiring, select));
        }
    }
}

/* Frames flow again before the board is told so, since it asks for its address at once. */
bool cable_plug(Session *session, bool is_plugged) {
    Lan *lan = session->options.lan;
    lan_plug(lan, is_plugged);
    if (lan_port(lan)->kind == LAN_CONTROLLER)
        return session_qmp(session, "set_link",
                           json_pack("{s:s, s:b}", "name", LAUNCH_WIRE_ID, "up", is_plugged));
    return lan_port(lan)->kind != LAN_W5500 ||
           session_qtest(session, string_format("set_property ethernet carrier %d", is_plugged));
}
