/* The twin of Framing.java. */
#include "bench/programs/noise.h"
#include "bench/twin/twin.h"

#include <stdbool.h>

enum { FLAG = 0x7E, ESCAPE = 0x7D };

enum { HUNTING, LENGTH, PAYLOAD, CRC_HIGH, CRC_LOW };

typedef struct {
    uint8_t bytes[256];
    int head, tail;
} Ring;

typedef struct {
    Ring ring;
    int8_t received[64];
    int state, expected, count, crc, sent_crc;
    uint32_t checksum;
    bool escaped;
} Link;

static void put(Ring *ring, int value) {
    ring->bytes[ring->head++ & 255] = (uint8_t)value;
}

static int take(Ring *ring) {
    return ring->bytes[ring->tail++ & 255];
}

static int crc_step(int crc, int value) {
    int mixed = (crc >> 8 ^ value) & 0xFF;
    mixed ^= mixed >> 4;
    return (crc << 8 ^ mixed << 12 ^ mixed << 5 ^ mixed) & 0xFFFF;
}

static void send_byte(Link *link, int value) {
    if (value == FLAG || value == ESCAPE) {
        put(&link->ring, ESCAPE);
        value ^= 0x20;
    }
    put(&link->ring, value);
}

static void send(Link *link, const uint8_t *payload, int length, int damage) {
    int sum = 0xFFFF;
    put(&link->ring, FLAG);
    send_byte(link, length);
    for (int i = 0; i < length; i++) {
        sum = crc_step(sum, payload[i]);
        send_byte(link, payload[i]);
    }
    send_byte(link, sum >> 8);
    send_byte(link, (sum & 0xFF) ^ damage);
}

static void receive(Link *link, int value) {
    if (value == FLAG) {
        link->state = LENGTH;
        return;
    }
    if (value == ESCAPE) {
        link->escaped = true;
        return;
    }
    if (link->escaped) {
        value ^= 0x20;
        link->escaped = false;
    }
    switch (link->state) {
    case LENGTH:
        link->expected = value;
        link->count = 0;
        link->crc = 0xFFFF;
        link->state = value > 0 && value <= (int)sizeof link->received ? PAYLOAD : HUNTING;
        break;
    case PAYLOAD:
        link->received[link->count++] = (int8_t)value;
        link->crc = crc_step(link->crc, value);
        if (link->count == link->expected)
            link->state = CRC_HIGH;
        break;
    case CRC_HIGH:
        link->sent_crc = value << 8;
        link->state = CRC_LOW;
        break;
    case CRC_LOW:
        link->checksum =
            link->checksum * 31 +
            ((link->sent_crc | value) == link->crc ? link->crc + link->received[link->count / 2] : 1);
        link->state = HUNTING;
        break;
    default:
        break;
    }
}

KERNEL static int run(int packets) {
    uint32_t noise = 7;
    Link link = {0};
    uint8_t payload[64] = {0};
    for (int i = 0; i < packets; i++) {
        for (int change = 0; change < 4; change++)
            payload[(i * 4 + change) % 64] = (uint8_t)(100 + noise_below(&noise, 60));
        send(&link, payload, 1 + noise_below(&noise, 64), i % 16 == 0);
        while (link.ring.head != link.ring.tail)
            receive(&link, take(&link.ring));
    }
    return (int)link.checksum;
}

int main(void) {
    twin_measure("Framing", run, 700);
}
