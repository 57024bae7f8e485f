#include "qemu/scenario/cable.h"

#include "qemu/launch.h"
#include <glib.h>

static const struct {
    const char *name;
    bool is_optional;
} w5500_pins[] = {{"ETH_CS", false}, {"ETH_INT", true}, {"ETH_RESET", true},
                  {"SCK", false},    {"MOSI", false},   {"MISO", false}};

/* -1 if the board has none such. */
static int pin_number(const Board *board, const char *name) {
    Pin pin;
    return wiring_find_pin(board, name, &pin) ? (int)pin.number : -1;
}

static LanPort w5500_port(const Board *board) {
    if (board->emulator != BOARD_RP2040JS)
        board_refuse(
            board, "NETWORK EMULATOR",
            "only rp2040js has a model of the W5500; NETWORK = console gives the emulated %s a network",
            board->name);
    Buffer pins = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(w5500_pins); i++) {
        int number = pin_number(board, w5500_pins[i].name);
        if (number < 0 && !w5500_pins[i].is_optional)
            board_refuse(board, "NETWORK PINS", "the W5500 needs the pin %s; add it to PINS",
                         w5500_pins[i].name);
        buffer_printf(&pins, "%s%d", i == 0 ? "" : ",", number);
    }
    return (LanPort){.kind = LAN_W5500, .pins = (const char *)pins.bytes};
}

static void check_card(const Plan *plan, const Device *card) {
    unsigned select = plan_card_pin(plan, card, card->select);
    for (size_t i = 0; i < G_N_ELEMENTS(w5500_pins); i++)
        if (pin_number(plan->board, w5500_pins[i].name) == (int)select)
            plan_refuse(plan, card->step,
                        "the network's W5500 has %s; give the card another pin, as in select=GP22",
                        wiring_pin_name(plan->wiring, select));
}

LanPort cable_port(const Board *board) {
    const char *link = board_text(board, "NETWORK");
    if (strcmp(link, "console") == 0)
        return (LanPort){.kind = LAN_CHANNEL};
    if (strcmp(link, "w5500") == 0)
        return w5500_port(board);
    if (strcmp(link, "slip") == 0 && wiring_of(board)->uart_count > 1)
        return (LanPort){.kind = LAN_UART, .uart = wiring_default_uart(board)};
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
        if (port->kind == LAN_W5500 && device->kind->bus == BUS_SD)
            check_card(plan, device);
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
